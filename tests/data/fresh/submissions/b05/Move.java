public class Move {
	int row;
	int col;
	int score;

	public Move(int row, int col) {
		this.row = row;
		this.col = col;
	}

	public Move(int score) {
		this(-1, -1);
		this.score = score;
	}
}
