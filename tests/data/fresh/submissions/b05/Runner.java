import java.util.ArrayList;
import java.util.Collections;

public class Runner {
	public static void main(String[] args) {
		int wins = 0;
		int ties = 0;
		for (int round = 0; round < 100; round++) {
			Mark side = round % 2 == 0 ? Mark.X : Mark.O;
			Computer computer = new Computer(side);
			Board board = new Board();
			Mark turn = Mark.X;
			while (!board.finished()) {
				Move move;
				if (turn == side) {
					move = computer.getMove(board);
				} else {
					ArrayList<Move> all = board.openMoves();
					Collections.shuffle(all);
					move = all.get(0);
				}
				board.makeMove(move, turn);
				turn = turn.opposite();
			}
			if (board.hasWon(side)) {
				wins++;
			} else if (!board.hasWon(side.opposite())) {
				ties++;
			}
		}
		System.out.println("Computer won " + wins + " and tied " + ties);
		System.out.println("It took " + Board.movesMade + " moves");
	}
}
