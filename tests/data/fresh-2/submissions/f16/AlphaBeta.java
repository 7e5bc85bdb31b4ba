import java.util.Random;

// usage: java AlphaBeta [depth] [plain]        - Ingrid Halloway-Pike
public class AlphaBeta
{
	static int moves = 0;
	static int leaves = 0;
	static int snips = 0;
	static int limit = 9;
	static boolean plain = false;

	static void makeMove(char[] board, int i, char player)
	{
		moves++;
		board[i] = player;
	}

	static boolean won(char[] b, char p)
	{
		for (int k = 0; k < 3; k++)
		{
			if (b[3*k] == p && b[3*k+1] == p && b[3*k+2] == p) return true;
			if (b[k] == p && b[k+3] == p && b[k+6] == p) return true;
		}
		return b[4] == p && (b[0] == p && b[8] == p || b[2] == p && b[6] == p);
	}

	static boolean over(char[] b)
	{
		if (won(b, 'x') || won(b, 'o')) return true;
		for (char c : b)
			if (c == '.') return false;
		return true;
	}

	static int minimax(char[] board, int depth, char player, int alpha, int beta)
	{
		if (depth == 0 || over(board))
		{
			leaves++;
			return won(board, 'x') ? 1 : won(board, 'o') ? -1 : 0;
		}
		int best = player == 'x' ? -10 : 10;
		for (int i = 0; i < 9; i++)
		{
			if (board[i] != '.') continue;
			makeMove(board, i, player);
			int s = minimax(board, depth - 1, player == 'x' ? 'o' : 'x', alpha, beta);
			board[i] = '.';
			if (player == 'x') { best = Math.max(best, s); alpha = Math.max(alpha, s); }
			else               { best = Math.min(best, s); beta = Math.min(beta, s); }
			if (plain) continue;
			if (alpha >= beta)
			{
				snips++;
				break;
			}
		}
		return best;
	}

	static int getMove(char[] board, char player)
	{
		int best = -10, where = -1;
		for (int i = 0; i < 9; i++)
		{
			if (board[i] != '.') continue;
			makeMove(board, i, player);
			int s = minimax(board, limit, player == 'x' ? 'o' : 'x', -10, 10);
			board[i] = '.';
			if (player == 'o') s = -s;
			if (s > best) { best = s; where = i; }
		}
		return where + 1;
	}

	public static void main(String[] args)
	{
		if (args.length > 0) limit = Integer.parseInt(args[0]);
		if (args.length > 1) plain = args[1].equals("plain");
		Random gen = new Random();
		int biggest = 0, wins = 0;
		for (int game = 0; game < 100; game++)
		{
			int atStart = moves;
			char[] board = ".........".toCharArray();
			char ai = "xo".charAt(game % 2), turn = 'x';
			while (!over(board))
			{
				int i;
				if (turn == ai) i = getMove(board, turn) - 1;
				else do { i = gen.nextInt(9); } while (board[i] != '.');
				makeMove(board, i, turn);
				turn = turn == 'x' ? 'o' : 'x';
			}
			if (won(board, ai)) wins++;
			biggest = Math.max(biggest, moves - atStart);
		}
		System.out.println("Wins: " + wins);
		System.out.println("Leaves scored: " + leaves);
		System.out.println("Cutoffs: " + snips);
		System.out.println("Most moves in one game: " + biggest);
		System.out.println("TOTAL MOVES: " + moves);
	}
}
