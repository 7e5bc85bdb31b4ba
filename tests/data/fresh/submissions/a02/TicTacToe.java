import java.util.Random;

// I redid the board as a 2D array because substring was confusing me.
// For the minimax numbers I took out the two breaks.
public class TicTacToe {
    static char[][] grid = new char[3][3];
    static int count = 0;
    static int maxDepth = 8;

    static void makeMove(int r, int c, char mark) {
        grid[r][c] = mark;
        count++;
    }

    static void undoMove(int r, int c) {
        grid[r][c] = '_';
    }

    static boolean won(char m) {
        for (int i = 0; i < 3; i++) {
            if (grid[i][0] == m && grid[i][1] == m && grid[i][2] == m) return true;
            if (grid[0][i] == m && grid[1][i] == m && grid[2][i] == m) return true;
        }
        if (grid[0][0] == m && grid[1][1] == m && grid[2][2] == m) return true;
        return grid[0][2] == m && grid[1][1] == m && grid[2][0] == m;
    }

    static boolean full() {
        for (char[] row : grid) {
            for (char ch : row) {
                if (ch == '_') return false;
            }
        }
        return true;
    }

    static int minimax(int depth, boolean xTurn, int alpha, int beta) {
        if (won('X')) return 1;
        if (won('O')) return -1;
        if (full() || depth == 0) return 0;

        if (xTurn) {
            int best = -99;
            for (int r = 0; r < 3; r++) {
                for (int c = 0; c < 3; c++) {
                    if (grid[r][c] == '_') {
                        makeMove(r, c, 'X');
                        best = Math.max(best, minimax(depth - 1, false, alpha, beta));
                        undoMove(r, c);
                        alpha = Math.max(alpha, best);
                        if (alpha >= beta) break;
                    }
                }
            }
            return best;
        } else {
            int best = 99;
            for (int r = 0; r < 3; r++) {
                for (int c = 0; c < 3; c++) {
                    if (grid[r][c] == '_') {
                        makeMove(r, c, 'O');
                        best = Math.min(best, minimax(depth - 1, true, alpha, beta));
                        undoMove(r, c);
                        beta = Math.min(beta, best);
                        if (alpha >= beta) break;
                    }
                }
            }
            return best;
        }
    }

    static int[] findBestMove(boolean xTurn) {
        int[] spot = {-1, -1};
        int bestVal = xTurn ? -99 : 99;
        for (int r = 0; r < 3; r++) {
            for (int c = 0; c < 3; c++) {
                if (grid[r][c] != '_') continue;
                makeMove(r, c, xTurn ? 'X' : 'O');
                int val = minimax(maxDepth, !xTurn, -99, 99);
                undoMove(r, c);
                if ((xTurn && val > bestVal) || (!xTurn && val < bestVal)) {
                    bestVal = val;
                    spot[0] = r;
                    spot[1] = c;
                }
            }
        }
        return spot;
    }

    public static void main(String[] args) {
        Random rng = new Random();
        int w = 0, l = 0, t = 0;
        for (int g = 0; g < 100; g++) {
            for (char[] row : grid) {
                java.util.Arrays.fill(row, '_');
            }
            boolean cpuIsX = g % 2 == 0;
            boolean xTurn = true;
            while (!won('X') && !won('O') && !full()) {
                int r, c;
                if (xTurn == cpuIsX) {
                    int[] spot = findBestMove(xTurn);
                    r = spot[0];
                    c = spot[1];
                } else {
                    do {
                        r = rng.nextInt(3);
                        c = rng.nextInt(3);
                    } while (grid[r][c] != '_');
                }
                makeMove(r, c, xTurn ? 'X' : 'O');
                xTurn = !xTurn;
            }
            if (won(cpuIsX ? 'X' : 'O')) w++;
            else if (won(cpuIsX ? 'O' : 'X')) l++;
            else t++;
        }
        System.out.println("W/L/T: " + w + "/" + l + "/" + t);
        System.out.println("total moves = " + count);
    }
}
