import java.util.ArrayList;
import java.util.Random;

public class AlphaBeta
{
    // Clementine Oduya-Marsh
    static int moveCt = 0;
    static int maxD = 7;
    static boolean doPrune = true;

    enum Result { X, O, DRAW, NOT_OVER }

    static final int[][] LINES = {
        {0, 1, 2}, {3, 4, 5}, {6, 7, 8},
        {0, 3, 6}, {1, 4, 7}, {2, 5, 8},
        {0, 4, 8}, {2, 4, 6}
    };

    public ArrayList<Integer> getPossibleMoves(String s) {
        ArrayList<Integer> open = new ArrayList<Integer>();
        for (int i = 0; i < s.length(); i++) {
            if (s.charAt(i) == '.') {
                open.add(i);
            }
        }
        return open;
    }

    public String makeMove(String board, int i, char player) {
        moveCt++;
        return board.substring(0, i) + player + board.substring(i + 1);
    }

    private Result checkBoard(String board) {
        for (int[] l : LINES) {
            char first = board.charAt(l[0]);
            if (first == '.') continue;
            if (board.charAt(l[1]) == first && board.charAt(l[2]) == first) {
                return first == 'x' ? Result.X : Result.O;
            }
        }
        if (board.indexOf('.') < 0) return Result.DRAW;
        return Result.NOT_OVER;
    }

    private char other(char player)
    {
        char p = player;
        if (p == 'x')
            p = 'o';
        if (p == 'o')
            p = 'x';
        return p;
    }

    private int minimax(String board, int depth, char player, int alpha, int beta)
    {
        Result status = checkBoard(board);
        if (status == Result.X)
            return 1;
        if (status == Result.O)
            return -1;
        if (status == Result.DRAW || depth == 0)
            return 0;

        int best = (player == 'x') ? -20 : 20;
        for (int loc : getPossibleMoves(board))
        {
            int temp = minimax(makeMove(board, loc, player), depth - 1, other(player), alpha, beta);
            if (player == 'x')
            {
                best = Math.max(best, temp);
                alpha = Math.max(alpha, best);
            }
            else
            {
                best = Math.min(best, temp);
                beta = Math.min(beta, best);
            }
            if (doPrune && alpha >= beta)
                break;
        }
        return best;
    }

    public int getMove(String board, char player)
    {
        int best = (player == 'x') ? -20 : 20;
        int bestLoc = 0;
        for (int loc : getPossibleMoves(board))
        {
            int temp = minimax(makeMove(board, loc, player), maxD, other(player), -20, 20);
            if ((player == 'x' && temp > best) || (player == 'o' && temp < best))
            {
                best = temp;
                bestLoc = loc;
            }
        }
        return bestLoc + 1;
    }

    public static void main(String[] args)
    {
        if (args.length > 0)
            maxD = Integer.parseInt(args[0]);
        AlphaBeta comp = new AlphaBeta();
        Random rand = new Random();
        int notLost = 0;
        for (int game = 0; game < 100; game++)
        {
            String board = ".........";
            boolean xGoes = true, compIsX = game % 2 == 0;
            while (comp.checkBoard(board) == Result.NOT_OVER)
            {
                char c = xGoes ? 'x' : 'o';
                ArrayList<Integer> locs = comp.getPossibleMoves(board);
                int loc = (xGoes == compIsX) ? comp.getMove(board, c) - 1 : locs.get(rand.nextInt(locs.size()));
                board = comp.makeMove(board, loc, c);
                xGoes = !xGoes;
            }
            if (comp.checkBoard(board) != (compIsX ? Result.O : Result.X))
                notLost++;
        }
        System.out.println("Won or tied: " + notLost);
        System.out.println("Move count: " + moveCt);
    }
}
