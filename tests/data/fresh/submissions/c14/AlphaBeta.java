import java.util.*;

public class AlphaBeta
{
    // change this for each row of the spreadsheet
    static final int SEARCH_DEPTH = 5;
    static final boolean PRUNING = true;
    static int moves = 0;

    enum Result
    {
        X,
        O,
        DRAW,
        NOT_OVER
    }

    static final int[][] LINES = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};

    public ArrayList<Integer> getPossibleMoves(String s)
    {
        ArrayList<Integer> list = new ArrayList<>();
        for (int i = 0; i < 9; i++)
        {
            if (s.charAt(i) == '.') list.add(i);
        }
        return list;
    }

    public String makeMove(String board, int i, char player)
    {
        moves++;
        return board.substring(0, i) + player + board.substring(i + 1);
    }

    private Result checkBoard(String board)
    {
        for (int[] line : LINES)
        {
            char c = board.charAt(line[0]);
            if (c != '.' && c == board.charAt(line[1]) && c == board.charAt(line[2]))
            {
                return c == 'x' ? Result.X : Result.O;
            }
        }
        return board.contains(".") ? Result.NOT_OVER : Result.DRAW;
    }

    private int score(String board)
    {
        if (checkBoard(board) == Result.X)
            return 1;
        else if (checkBoard(board) == Result.O)
            return -1;
        return 0;
    }

    private int minimax(String board, int depth, char player)
    {
        if (checkBoard(board) != Result.NOT_OVER) return score(board);
        if (depth == 0) return 0;
        ArrayList<Integer> results = new ArrayList<>();
        for (int spot : getPossibleMoves(board))
        {
            String copy = makeMove(board, spot, player);
            results.add(minimax(copy, depth - 1, player == 'x' ? 'o' : 'x'));
        }
        if (player == 'x') return Collections.max(results);
        return Collections.min(results);
    }

    private int alphaBeta(String board, int depth, char player, int alpha, int beta)
    {
        if (depth == 0 || checkBoard(board) != Result.NOT_OVER) return score(board);
        ArrayList<Integer> open = getPossibleMoves(board);
        for (int k = 0; k < open.size() && alpha < beta; k++)
        {
            String child = makeMove(board, open.get(k), player);
            if (player == 'x')
                alpha = Math.max(alpha, alphaBeta(child, depth - 1, 'o', alpha, beta));
            else
                beta = Math.min(beta, alphaBeta(child, depth - 1, 'x', alpha, beta));
        }
        return player == 'x' ? alpha : beta;
    }

    private int evaluate(String board, char toMove)
    {
        if (PRUNING) return alphaBeta(board, board.length(), toMove, Integer.MIN_VALUE, Integer.MAX_VALUE);
        return minimax(board, board.length(), toMove);
    }

    public int getMove(String board, char player)
    {
        ArrayList<Integer> options = getPossibleMoves(board);
        int[] ratings = new int[options.size()];
        for (int k = 0; k < ratings.length; k++)
        {
            String next = makeMove(board, options.get(k), player);
            ratings[k] = evaluate(next, player == 'x' ? 'o' : 'x');
        }
        int top = 0;
        for (int k = 1; k < ratings.length; k++)
        {
            if (player == 'x' ? ratings[k] > ratings[top] : ratings[k] < ratings[top]) top = k;
        }
        return options.get(top) + 1;
    }

    public static void main(String[] args)
    {
        AlphaBeta ai = new AlphaBeta();
        Random rand = new Random();
        int games = 100, wins = 0, losses = 0, draws = 0;
        for (int g = 0; g < games; g++)
        {
            char me = g % 2 == 0 ? 'x' : 'o';
            String board = ".........";
            char turn = 'x';
            while (ai.checkBoard(board) == Result.NOT_OVER)
            {
                int square;
                if (turn == me)
                {
                    square = ai.getMove(board, turn) - 1;
                }
                else
                {
                    ArrayList<Integer> open = ai.getPossibleMoves(board);
                    square = open.get(rand.nextInt(open.size()));
                }
                board = ai.makeMove(board, square, turn);
                turn = turn == 'x' ? 'o' : 'x';
            }
            Result r = ai.checkBoard(board);
            if (r == Result.DRAW)
                draws++;
            else if ((r == Result.X) == (me == 'x'))
                wins++;
            else
                losses++;
        }
        System.out.println(games + " games: " + wins + " wins, " + losses + " losses, " + draws + " draws");
        System.out.println("Depth " + SEARCH_DEPTH + " searched " + moves + " moves");
    }
}
