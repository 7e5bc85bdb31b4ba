import java.util.ArrayList;
import java.util.Arrays;

public class Board {
	public static int movesMade = 0;
	private Mark[][] grid = new Mark[3][3];

	public Board() {
		for (Mark[] row : grid) {
			Arrays.fill(row, Mark.BLANK);
		}
	}

	public void makeMove(Move m, Mark who) {
		grid[m.row][m.col] = who;
		movesMade++;
	}

	public void takeBack(Move m) {
		grid[m.row][m.col] = Mark.BLANK;
	}

	public ArrayList<Move> openMoves() {
		ArrayList<Move> list = new ArrayList<Move>();
		for (int r = 0; r < 3; r++)
			for (int c = 0; c < 3; c++)
				if (grid[r][c] == Mark.BLANK)
					list.add(new Move(r, c));
		return list;
	}

	public boolean hasWon(Mark who) {
		boolean down = true, up = true;
		for (int i = 0; i < 3; i++) {
			boolean row = true, col = true;
			for (int j = 0; j < 3; j++) {
				row &= grid[i][j] == who;
				col &= grid[j][i] == who;
			}
			if (row || col)
				return true;
			down &= grid[i][i] == who;
			up &= grid[i][2 - i] == who;
		}
		return down || up;
	}

	public boolean finished() {
		return hasWon(Mark.X) || hasWon(Mark.O) || openMoves().size() == 0;
	}
}
