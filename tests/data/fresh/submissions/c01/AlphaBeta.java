import java.util.*;

public class AlphaBeta
{
    static int moveCount;
    static int depthSetting = 8;
    static boolean useAB = true;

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
        moveCount++;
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
        Result r = checkBoard(board);
        return r == Result.X ? 1 : r == Result.O ? -1 : 0;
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

    private int minimaxAB(String board, int depth, char player, int alpha, int beta)
    {
        if (depth == 0 || checkBoard(board) != Result.NOT_OVER) return score(board);
        if (player == 'x')
        {
            int high = -100;
            for (int m : getPossibleMoves(board))
            {
                high = Math.max(high, minimaxAB(makeMove(board, m, 'x'), depth - 1, 'o', alpha, beta));
                if (alpha >= beta) break;
                alpha = Math.max(alpha, high);
            }
            return high;
        }
        int low = 100;
        for (int m : getPossibleMoves(board))
        {
            low = Math.min(low, minimaxAB(makeMove(board, m, 'o'), depth - 1, 'x', alpha, beta));
            if (alpha >= beta) break;
            beta = Math.min(beta, low);
        }
        return low;
    }

    public int getMove(String board, char player)
    {
        int pick = 0;
        int record = Integer.MIN_VALUE;
        for (int i = 0; i < 9; i++)
        {
            if (board.charAt(i) == '.')
            {
                String next = makeMove(board, i, player);
                int s = useAB ? minimaxAB(next, depthSetting, player == 'x' ? 'o' : 'x', -100, 100)
                              : minimax(next, depthSetting, player == 'x' ? 'o' : 'x');
                if (player == 'o') s = -s;
                if (s > record)
                {
                    record
                    = s;
                    pick = i;
                }
            }
        }
        return pick + 1;
    }

    public static void main(String[] args)
    {
        AlphaBeta ai = new AlphaBeta();
        Random rand = new Random();
        int games = 100, wins = 0, losses = 0, draws = 0;
        while (wins + losses + draws < games)
        {
            boolean aiTurn = (wins + losses + draws) % 2 == 0;
            String board = ".........";
            Result state;
            char mark = 'x';
            do
            {
                if (aiTurn)
                {
                    board = ai.makeMove(board, ai.getMove(board, mark) - 1, mark);
                }
                else
                {
                    List<Integer> free = ai.getPossibleMoves(board);
                    board = ai.makeMove(board, free.get(rand.nextInt(free.size())), mark);
                }
                state = ai.checkBoard(board);
                aiTurn = !aiTurn;
                mark = mark == 'x' ? 'o' : 'x';
            } while (state == Result.NOT_OVER);
            if (state == Result.DRAW)
                draws++;
            else if (aiTurn)
                losses++;
            else
                wins++;
        }
        System.out.println(games + " games: " + wins + " wins, " + losses + " losses, " + draws + " draws");
        String summary = "The counter ended at " + moveCount + ".";
        System.out.println(summary);
    }
}
