import java.util.*;

public class Negamax {
    static int explored = 0;
    static final int LIMIT = 9;
    static final int[][] LINES = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};

    static int[] makeMove(int[] cells, int i, int side) {
        explored++;
        int[] copy = cells.clone();
        copy[i] = side;
        return copy;
    }

    static int winner(int[] cells) {
        for (int[] l : LINES) {
            int sum = cells[l[0]] + cells[l[1]] + cells[l[2]];
            if (Math.abs(sum) == 3) return sum / 3;
        }
        return 0;
    }

    static boolean full(int[] cells) {
        for (int c : cells)
            if (c == 0) return false;
        return true;
    }

    static int negamax(int[] cells, int depth, int color, int alpha, int beta) {
        if (winner(cells) != 0 || full(cells) || depth == 0) return color * winner(cells);
        int value = Integer.MIN_VALUE;
        for (int i = 0; i < 9; i++) {
            if (cells[i] == 0) {
                value = Math.max(value, -negamax(makeMove(cells, i, color), depth - 1, -color, -beta, -alpha));
                alpha = Math.max(alpha, value);
                if (alpha >= beta) break;
            }
        }
        return value;
    }

    static int pick(int[] cells, int color) {
        int best = Integer.MIN_VALUE, square = -1;
        for (int i = 0; i < 9; i++) {
            if (cells[i] == 0) {
                int v = -negamax(makeMove(cells, i, color), LIMIT, -color, Integer.MIN_VALUE, Integer.MAX_VALUE);
                if (v > best) {
                    best = v;
                    square = i;
                }
            }
        }
        return square;
    }

    static int playGame(int computer, Random r) {
        int[] cells = new int[9];
        for (int side = 1; winner(cells) == 0 && !full(cells); side = -side) {
            int i = side == computer ? pick(cells, side) : r.nextInt(9);
            while (cells[i] != 0)
                i = r.nextInt(9);
            cells = makeMove(cells, i, side);
        }
        return winner(cells) * computer;
    }

    public static void main(String[] args) {
        Random r = new Random();
        int won = 0, lost = 0;
        for (int game = 0; game < 100; game++) {
            int outcome = playGame(game % 2 == 0 ? 1 : -1, r);
            if (outcome > 0) won++;
            if (outcome < 0) lost++;
        }
        System.out.println("Won " + won + ", lost " + lost);
        System.out.println("Number of moves: " + explored);
    }
}
