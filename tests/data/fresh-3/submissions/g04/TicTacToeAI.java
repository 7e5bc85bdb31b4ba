public class TicTacToeAI {
	static int nodes = 0;
	static int LIMIT = 6;
	static boolean cut = true;
	static char[] cells;

	static void put(int i, char who) {
		cells[i] = who;
	}

	static boolean won(char p) {
		for (int i = 0; i < 3; i++) {
			if (cells[i] == p && cells[i+3] == p && cells[i+6] == p) return true;
			if (cells[3*i] == p && cells[3*i+1] == p && cells[3*i+2] == p) return true;
		}
		return cells[4] == p && (cells[0] == p && cells[8] == p || cells[2] == p && cells[6] == p);
	}

	static boolean full() {
		for (char c : cells) if (c == ' ') return false;
		return true;
	}

	static int think(int left, boolean xTurn, int alpha, int beta) {
		nodes++;
		if (won('X')) return 1;
		if (won('O')) return -1;
		if (left == 0 || full()) return 0;
		int best = xTurn ? -5 : 5;
		for (int i = 0; i < 9; i++) {
			if (cells[i] == ' ') {
				put(i, xTurn ? 'X' : 'O');
				int s = think(left - 1, !xTurn, alpha, beta);
				cells[i] = ' ';
				if (xTurn && s > best) best = s;
				if (!xTurn && s < best) best = s;
				if (xTurn) alpha = Math.max(alpha, best); else beta = Math.min(beta, best);
				if (cut && alpha >= beta) break;
			}
		}
		return best;
	}

	static int bestSquare(boolean xTurn) {
		int sq = -1, best = xTurn ? -5 : 5;
		for (int i = 0; i < 9; i++) {
			if (cells[i] != ' ') continue;
			put(i, xTurn ? 'X' : 'O');
			int s = think(LIMIT, !xTurn, -5, 5);
			cells[i] = ' ';
			if (xTurn ? s > best : s < best) { best = s; sq = i; }
		}
		return sq;
	}

	public static void main(String[] args) {
		int losses = 0;
		for (int game = 1; game <= 100; game++) {
			cells = "         ".toCharArray();
			boolean aiX = game % 2 == 1, x = true;
			while (!won('X') && !won('O') && !full()) {
				int i = x == aiX ? bestSquare(x) : (int)(Math.random() * 9);
				if (cells[i] != ' ') continue; // roll again
				put(i, x ? 'X' : 'O');
				x = !x;
			}
			if (won(aiX ? 'O' : 'X')) losses++;
		}
		System.out.println("Losses: " + losses + "\nMoves: " + nodes);
	}
}
