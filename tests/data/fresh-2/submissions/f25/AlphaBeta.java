import java.util.*;
import java.util.stream.*;

// Cosimo Vanterpool. I thought of it as a tree, like the drawing on the whiteboard.
public class AlphaBeta {
    static int generated = 0;
    static boolean pruning = true;

    static class Node {
        static final int[][] WAYS = {{0,1,2}, {3,4,5}, {6,7,8}, {0,3,6}, {1,4,7}, {2,5,8}, {0,4,8}, {2,4,6}};
        final char[] marks;
        final boolean xToMove;
        final int last;

        Node(char[] marks, boolean xToMove, int last) {
            this.marks = marks;
            this.xToMove = xToMove;
            this.last = last;
        }

        Node makeMove(int i) {
            generated++;
            char[] m = marks.clone();
            m[i] = xToMove ? 'x' : 'o';
            return new Node(m, !xToMove, i);
        }

        List<Integer> blanks() {
            return IntStream.range(0, 9).filter(i -> marks[i] == '.').boxed().collect(Collectors.toList());
        }

        List<Node> children() {
            return blanks().stream().map(this::makeMove).collect(Collectors.toList());
        }

        int score() {
            for (int[] w : WAYS)
                if (marks[w[0]] != '.' && marks[w[0]] == marks[w[1]] && marks[w[0]] == marks[w[2]])
                    return marks[w[0]] == 'x' ? 1 : -1;
            return 0;
        }

        boolean isLeaf() { return score() != 0 || !new String(marks).contains("."); }
    }

    static int value(Node n, int depth, int alpha, int beta) {
        if (depth == 0 || n.isLeaf()) return n.score();
        int best = n.xToMove ? -2 : 2;
        for (Node child : n.children()) {
            int v = value(child, depth - 1, alpha, beta);
            if (n.xToMove) {
                best = Math.max(best, v);
                alpha = Math.max(alpha, best);
            } else {
                best = Math.min(best, v);
                beta = Math.min(beta, best);
            }
            if (pruning && alpha >= beta) break;
        }
        return best;
    }

    static Node choose(Node n, int depth) {
        Node bestChild = null;
        int best = -2;
        for (Node child : n.children()) {
            int v = value(child, depth, -2, 2);
            if (v > best) {
                best = v;
                bestChild = child;
            }
        }
        return bestChild;
    }

    public static void main(String[] args) {
        int depth = args.length > 0 ? Integer.parseInt(args[0]) : 6;
        if (args.length > 1) pruning = args[1].startsWith("a");
        Random rng = new Random();
        int xWins = 0, oWins = 0;
        for (int game = 0; game < 100; game++) {
            Node n = new Node(".........".toCharArray(), true, -1);
            while (!n.isLeaf()) {
                List<Integer> b = n.blanks();
                n = n.makeMove(n.xToMove == (game % 2 == 0) ? choose(n, depth).last : b.get(rng.nextInt(b.size())));
            }
            if (n.score() > 0) xWins++;
            if (n.score() < 0) oWins++;
        }
        System.out.println("x won " + xWins + ", o won " + oWins);
        System.out.println("moves generated: " + generated);
    }
}
