import java.util.*;

// Bronwyn Achterberg -- I redid it with a real 2D board
public class AlphaBeta {
    record Cell(int row, int col) {}

    static final int MAX_DEPTH = 9;
    static char[][] grid = new char[3][3];
    static int moveCounter = 0;
    static boolean pruning;

    static void makeMove(Cell c, char who) {
        grid[c.row()][c.col()] = who;
        moveCounter++;
    }

    static void erase(Cell c) { grid[c.row()][c.col()] = ' '; }

    static List<Cell> blanks() {
        List<Cell> list = new ArrayList<>();
        for (int r = 0; r < 3; r++)
            for (int c = 0; c < 3; c++)
                if (grid[r][c] == ' ') list.add(new Cell(r, c));
        return list;
    }

    static boolean hasThree(char who) {
        int down = 0, up = 0;
        for (int i = 0; i < 3; i++) {
            int row = 0, col = 0;
            for (int j = 0; j < 3; j++) {
                if (grid[i][j] == who) row++;
                if (grid[j][i] == who) col++;
            }
            if (row == 3 || col == 3) return true;
            if (grid[i][i] == who) down++;
            if (grid[i][2 - i] == who) up++;
        }
        return down == 3 || up == 3;
    }

    static int look(int depth, boolean xTurn, int alpha, int beta) {
        if (hasThree('X')) return 1;
        if (hasThree('O')) return -1;
        List<Cell> blanks = blanks();
        if (depth == 0 || blanks.isEmpty()) return 0;
        int best = xTurn ? -5 : 5;
        for (Cell c : blanks) {
            makeMove(c, xTurn ? 'X' : 'O');
            int s = look(depth - 1, !xTurn, alpha, beta);
            erase(c);
            if (xTurn) alpha = Math.max(alpha, best = Math.max(best, s));
            else beta = Math.min(beta, best = Math.min(best, s));
            if (pruning && beta <= alpha) break;
        }
        return best;
    }

    static Cell think(char who) {
        // no point searching if I can win right now
        for (Cell c : blanks()) {
            makeMove(c, who);
            boolean wins = hasThree(who);
            erase(c);
            if (wins) return c;
        }
        Cell choice = null;
        int best = -5;
        for (Cell c : blanks()) {
            makeMove(c, who);
            int s = who == 'X' ? look(MAX_DEPTH, false, -5, 5) : -look(MAX_DEPTH, true, -5, 5);
            erase(c);
            if (s > best) {
                best = s;
                choice = c;
            }
        }
        return choice;
    }

    static void hundredGames() {
        Random random = new Random();
        for (int game = 0; game < 100; game++) {
            for (char[] row : grid) Arrays.fill(row, ' ');
            char ai = game % 2 == 0 ? 'X' : 'O', who = 'X';
            while (!hasThree('X') && !hasThree('O') && !blanks().isEmpty()) {
                makeMove(who == ai ? think(who) : blanks().get(random.nextInt(blanks().size())), who);
                who = who == 'X' ? 'O' : 'X';
            }
        }
    }

    public static void main(String[] args) {
        pruning = false;
        hundredGames();
        int first = moveCounter;
        System.out.println("Without pruning: " + first + " moves");
        pruning = true;
        hundredGames();
        System.out.println("With pruning: " + (moveCounter - first) + " moves");
    }
}
