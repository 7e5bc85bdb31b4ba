package unit6;

import java.util.ArrayList;
import java.util.Random;
import java.util.HashMap;

public class MiniMaxPlayer {

	private enum Result { X, O, DRAW, NOT_OVER }

	private static final int[][] LINES = {
		{0, 1, 2}, {3, 4, 5}, {6, 7, 8},
		{0, 3, 6}, {1, 4, 7}, {2, 5, 8},
		{0, 4, 8}, {2, 4, 6}
	};

	private static int counted = 0;
	private final int stopAt = 9;
	private HashMap<String, Integer> known;

	/** Lists the empty squares (0-8). */
	public ArrayList<Integer> getPossibleMoves(String s) {
		ArrayList<Integer> moves = new ArrayList<>();
		for (int i = 0; i < s.length(); i++) {
			if (s.charAt(i) == '.') {
				moves.add(i);
			}
		}
		return moves;
	}

	/** Returns a new board with the player's mark on square i. */
	public String makeMove(String board, int i, char player) {
		counted++;
		char[] cells = board.toCharArray();
		cells[i] = player;
		return new String(cells);
	}

	private Result checkBoard(String board) {
		for (int[] line : LINES) {
			char c = board.charAt(line[0]);
			if (c != '.' && c == board.charAt(line[1]) && c == board.charAt(line[2])) {
				return c == 'x' ? Result.X : Result.O;
			}
		}
		return board.indexOf('.') < 0 ? Result.DRAW : Result.NOT_OVER;
	}

	/** +1 if x has won, -1 if o has won, otherwise 0. */
	private int score(String board) {
		Result r = checkBoard(board);
		if (r == Result.X) return 1;
		if (r == Result.O) return -1;
		return 0;
	}

	private char other(char player) {
		return player == 'x' ? 'o' : 'x';
	}

	private int minimax(String board, int level, char player) {
		if (level == stopAt || checkBoard(board) != Result.NOT_OVER) {
			return score(board);
		}
		Integer saved = known.get(board);
		if (saved != null) {
			return saved;
		}
		int value = player == 'x' ? Integer.MIN_VALUE : Integer.MAX_VALUE;
		for (int p : getPossibleMoves(board)) {
			int below = minimax(makeMove(board, p, player), level + 1, other(player));
			value = player == 'x' ? Math.max(value, below) : Math.min(value, below);
		}
		known.put(board, value);
		return value;
	}

	public int getMove(String board, char player) {
		known = new HashMap<>();
		int direction = player == 'x' ? 1 : -1;
		int top = -5, topSpot = -1;
		for (int p : getPossibleMoves(board)) {
			int value = minimax(makeMove(board, p, player), 0, other(player));
			if (value * direction > top) {
				top = value * direction;
				topSpot = p;
			}
		}
		return topSpot + 1;
	}

	public static void main(String[] args) {
		MiniMaxPlayer ai = new MiniMaxPlayer();
		Random rand = new Random();
		int wins = 0, losses = 0, draws = 0;
		for (int game = 0; game < 100; game++) {
			char me = (game % 2 == 0) ? 'x' : 'o';
			String board = ".........";
			char turn = 'x';
			while (ai.checkBoard(board) == Result.NOT_OVER) {
				int square;
				if (turn == me) {
					square = ai.getMove(board, turn) - 1;
				} else {
					ArrayList<Integer> open = ai.getPossibleMoves(board);
					square = open.get(rand.nextInt(open.size()));
				}
				board = ai.makeMove(board, square, turn);
				turn = ai.other(turn);
			}
			Result result = ai.checkBoard(board);
			if (result == Result.DRAW) draws++;
			else if ((result == Result.X) == (me == 'x')) wins++;
			else losses++;
		}
		System.out.println("Games played: " + (wins + losses + draws));
		System.out.println("Wins: " + wins);
		System.out.println("Losses: " + losses);
		System.out.println("Draws: " + draws);
		System.out.println("Minimax moves: " + counted);
	}
}
