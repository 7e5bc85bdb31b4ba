import java.util.ArrayList;
import java.util.Random;

public class AlphaBeta {

	static int counter;

	public ArrayList<Integer> getPossibleMoves(String s) {
		ArrayList<Integer> empties = new ArrayList<Integer>();
		int i = 0;
		while (i < 9) {
			if (s.charAt(i) == '.') empties.add(i);
			i++;
		}
		return empties;
	}

	public String makeMove(String board, int i, char player) {
		counter += 1;
		return board.substring(0, i) + player + board.substring(i + 1);
	}

	public int checkBoard(String s) {
		String all = s.substring(0, 3) + " " + s.substring(3, 6) + " " + s.substring(6);
		for (int c = 0; c < 3; c++) all += " " + s.charAt(c) + s.charAt(c + 3) + s.charAt(c + 6);
		all += " " + s.charAt(0) + s.charAt(4) + s.charAt(8) + " " + s.charAt(2) + s.charAt(4) + s.charAt(6);
		if (all.contains("xxx")) return 1;
		if (all.contains("ooo")) return -1;
		return 0;
	}

	// part 1
	private int minimax(String board, int depth, char player) {
		int w = checkBoard(board);
		if (w != 0 || depth == 0 || !board.contains(".")) return w;
		int best = player == 'x' ? -999 : 999;
		for (int e : getPossibleMoves(board)) {
			if (player == 'x') best = Math.max(best, minimax(makeMove(board, e, 'x'), depth - 1, 'o'));
			else best = Math.min(best, minimax(makeMove(board, e, 'o'), depth - 1, 'x'));
		}
		return best;
	}

	// part 2
	private int minimax(String board, int depth, char player, int alpha, int beta) {
		int w = checkBoard(board);
		if (w != 0 || depth == 0 || !board.contains(".")) return w;
		int best = player == 'x' ? -999 : 999;
		for (int e : getPossibleMoves(board)) {
			if (player == 'x') {
				best = Math.max(best, minimax(makeMove(board, e, 'x'), depth - 1, 'o', alpha, beta));
				alpha = Math.max(best, alpha);
			} else {
				best = Math.min(best, minimax(makeMove(board, e, 'o'), depth - 1, 'x', alpha, beta));
				beta = Math.min(best, beta);
			}
			if (alpha >= beta) break;
		}
		return best;
	}

	public int getMove(String board, char player) {
		char enemy = player == 'x' ? 'o' : 'x';
		int best = -999, bestE = 0;
		for (int e : getPossibleMoves(board)) {
			String tried = makeMove(board, e, player);
			//int score = minimax(tried, 6, enemy);
			int score = minimax(tried, 6, enemy, -999, 999);
			if (enemy == 'x') score = -score;
			if (score > best) { best = score; bestE = e; }
		}
		return bestE + 1;
	}

	public static void main(String[] args) {
		AlphaBeta ab = new AlphaBeta();
		Random gen = new Random();
		int losses = 0, played = 0;
		while (played < 100) {
			String board = ".........";
			char me = played % 2 == 0 ? 'x' : 'o', cur = 'x';
			while (ab.checkBoard(board) == 0 && board.contains(".")) {
				ArrayList<Integer> empties = ab.getPossibleMoves(board);
				board = ab.makeMove(board, cur == me ? ab.getMove(board, cur) - 1 : empties.get(gen.nextInt(empties.size())), cur);
				cur = cur == 'x' ? 'o' : 'x';
			}
			if (ab.checkBoard(board) == (me == 'x' ? -1 : 1)) losses++;
			played++;
		}
		System.out.println("Games: " + played + "  Losses: " + losses);
		System.out.println("Counter: " + counter);
	}
}
