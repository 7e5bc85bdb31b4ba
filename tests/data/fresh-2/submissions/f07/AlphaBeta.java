import java.util.ArrayList;
import java.util.Random;

// Leopold Szabo-Quinn
public class AlphaBeta {
    static int howMany = 0;
    final int DEPTH = 8;

    enum Result { X, O, DRAW, NOT_OVER }

    static final int[][] LINES = {
        {0, 1, 2}, {3, 4, 5}, {6, 7, 8},
        {0, 3, 6}, {1, 4, 7}, {2, 5, 8},
        {0, 4, 8}, {2, 4, 6}
    };

    public ArrayList<Integer> getPossibleMoves(char[] board) {
        ArrayList<Integer> possible = new ArrayList<>();
        for (int i = 1; i < board.length; i++) {
            if (board[i] == '.') possible.add(i);
        }
        return possible;
    }

    public char[] makeMove(char[] board, int i, char player) {
        howMany = howMany + 1;
        char[] fresh = java.util.Arrays.copyOf(board, 9);
        fresh[i] = player;
        return fresh;
    }

    private Result checkBoard(char[] board) {
        for (int[] l : LINES) {
            if (board[l[0]] == board[l[1]] && board[l[1]] == board[l[2]]) {
                if (board[l[0]] == 'x') return Result.X;
                if (board[l[0]] == 'o') return Result.O;
            }
        }
        return getPossibleMoves(board).isEmpty() ? Result.DRAW : Result.NOT_OVER;
    }

    // for regular minimax I commented out the two breaks
    private int minimax(char[] board, int depth, char player, int alpha, int beta) {
        Result r = checkBoard(board);
        if (r != Result.NOT_OVER || depth == 0) return r == Result.X ? 1 : r == Result.O ? -1 : 0;
        if (player == 'x') {
            int most = Integer.MIN_VALUE;
            for (int p : getPossibleMoves(board)) {
                most = Math.max(most, minimax(makeMove(board, p, 'x'), depth - 1, 'o', alpha, beta));
                alpha = Math.max(alpha, most);
                if (alpha >= beta) break;
            }
            return most;
        }
        int least = Integer.MAX_VALUE;
        for (int p : getPossibleMoves(board)) {
            least = Math.min(least, minimax(makeMove(board, p, 'o'), depth - 1, 'x', alpha, beta));
            beta = Math.min(beta, least);
            if (alpha >= beta) break;
        }
        return least;
    }

    public int getMove(char[] board, char player) {
        int winner = 0, winnerScore = -2;
        for (int p : getPossibleMoves(board)) {
            int s = minimax(makeMove(board, p, player), DEPTH, player == 'x' ? 'o' : 'x', Integer.MIN_VALUE, Integer.MAX_VALUE);
            s = player == 'x' ? s : -s;
            if (s > winnerScore) {
                winnerScore = s;
                winner = p;
            }
        }
        return winner + 1;
    }

    public static void main(String[] args) {
        AlphaBeta robot = new AlphaBeta();
        Random rand = new Random();
        int wins = 0, losses = 0, draws = 0;
        for (int game = 0; game < 100; game++) {
            char[] board = ".........".toCharArray();
            char robotIs = game % 2 == 0 ? 'x' : 'o', go = 'x';
            while (robot.checkBoard(board) == Result.NOT_OVER) {
                int p = rand.nextInt(9);
                while (board[p] != '.') p = rand.nextInt(9);
                if (go == robotIs) p = robot.getMove(board, go) - 1;
                board = robot.makeMove(board, p, go);
                go = go == 'x' ? 'o' : 'x';
            }
            Result r = robot.checkBoard(board);
            if (r == Result.DRAW) draws++;
            else if (r == (robotIs == 'x' ? Result.X : Result.O)) wins++;
            else losses++;
        }
        System.out.println("Wins " + wins + ", losses " + losses + ", draws " + draws);
        System.out.println(howMany + " moves total");
    }
}
