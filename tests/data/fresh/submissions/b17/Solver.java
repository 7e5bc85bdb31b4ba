import java.util.ArrayList;
import java.util.Random;

public class Solver
{
    private int moveCount = 0;
    private int maxDepth;
    private boolean prune;

    private class Node
    {
        String position;
        char turn;
        int lastMove;
        ArrayList<Node> children = new ArrayList<Node>();

        Node(String position, char turn, int lastMove)
        {
            this.position = position;
            this.turn = turn;
            this.lastMove = lastMove;
        }

        void expand()
        {
            for (int i = 0; i < 9; i++)
            {
                if (position.charAt(i) == '.')
                {
                    children.add(new Node(makeMove(position, i, turn), turn == 'x' ? 'o' : 'x', i));
                }
            }
        }
    }

    public Solver(int maxDepth, boolean prune)
    {
        this.maxDepth = maxDepth;
        this.prune = prune;
    }

    public String makeMove(String position, int i, char turn)
    {
        moveCount++;
        return position.substring(0, i) + turn + position.substring(i + 1);
    }

    public static int points(String s)
    {
        int[] starts = {0, 3, 6, 0, 1, 2, 0, 2};
        int[] steps = {1, 1, 1, 3, 3, 3, 4, 2};
        for (int k = 0; k < 8; k++)
        {
            char c = s.charAt(starts[k]);
            if (c != '.' && c == s.charAt(starts[k] + steps[k]) && c == s.charAt(starts[k] + 2 * steps[k]))
            {
                return c == 'x' ? 1 : -1;
            }
        }
        return 0;
    }

    public static boolean done(String s)
    {
        return points(s) != 0 || !s.contains(".");
    }

    private int visit(Node node, int depth, int alpha, int beta)
    {
        if (depth == 0 || done(node.position))
        {
            return points(node.position);
        }
        node.expand();
        int value = node.turn == 'x' ? -2 : 2;
        for (Node child : node.children)
        {
            int childValue = visit(child, depth - 1, alpha, beta);
            if (node.turn == 'x')
            {
                value = Math.max(value, childValue);
                alpha = Math.max(alpha, value);
            }
            else
            {
                value = Math.min(value, childValue);
                beta = Math.min(beta, value);
            }
            if (prune && alpha >= beta)
            {
                break;
            }
        }
        node.children.clear();
        return value;
    }

    public int getMove(String position, char turn)
    {
        Node root = new Node(position, turn, -1);
        root.expand();
        Node winner = null;
        int winnerValue = 0;
        for (Node child : root.children)
        {
            int value = visit(child, maxDepth, -2, 2);
            if (winner == null || (turn == 'x' ? value > winnerValue : value < winnerValue))
            {
                winner = child;
                winnerValue = value;
            }
        }
        return winner.lastMove;
    }

    public static void main(String[] args)
    {
        Solver solver = new Solver(8, true);
        Random gen = new Random();
        int notLost = 0;
        for (int g = 0; g < 100; g++)
        {
            String position = ".........";
            for (int ply = 0; !done(position); ply++)
            {
                char turn = ply % 2 == 0 ? 'x' : 'o';
                int i;
                if (ply % 2 == g % 2)
                {
                    i = solver.getMove(position, turn);
                }
                else
                {
                    do
                    {
                        i = gen.nextInt(9);
                    } while (position.charAt(i) != '.');
                }
                position = solver.makeMove(position, i, turn);
            }
            if (points(position) != (g % 2 == 0 ? -1 : 1))
            {
                notLost++;
            }
        }
        System.out.println("Games not lost: " + notLost);
        System.out.println("Moves searched: " + solver.moveCount);
    }
}
