import java.util.Random;

class Counter {
    private static int value = 0;

    static void increment() {
        value++;
    }

    static int get() {
        return value;
    }
}

class Game {
    char[] cells = {'.', '.', '.', '.', '.', '.', '.', '.', '.'};
    char current = 'x';

    void makeMove(int i) {
        Counter.increment();
        cells[i] = current;
        switchPlayer();
    }

    void undoMove(int i) {
        cells[i] = '.';
        switchPlayer();
    }

    private void switchPlayer() {
        current = (current == 'x') ? 'o' : 'x';
    }

    private boolean line(int a, int b, int c) {
        return cells[a] != '.' && cells[a] == cells[b] && cells[b] == cells[c];
    }

    int score() {
        boolean someoneWon = line(0, 1, 2) || line(3, 4, 5) || line(6, 7, 8)
                || line(0, 3, 6) || line(1, 4, 7) || line(2, 5, 8)
                || line(0, 4, 8) || line(2, 4, 6);
        if (!someoneWon) return 0;
        return current == 'o' ? 1 : -1; // whoever just moved won
    }

    boolean isOver() {
        return score() != 0 || new String(cells).indexOf('.') < 0;
    }
}

public class AlphaBeta {
    private static final int DEPTH = 6;
    private final boolean smart;

    public AlphaBeta(boolean smart) {
        this.smart = smart;
    }

    private int evaluate(Game game, int depth) {
        return evaluate(game, depth, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    private int evaluate(Game game, int depth, int alpha, int beta) {
        if (game.isOver() || depth == 0) return game.score();
        boolean max = game.current == 'x';
        int best = max ? Integer.MIN_VALUE : Integer.MAX_VALUE;
        for (int i = 0; i < 9; i++) {
            if (game.cells[i] != '.') continue;
            game.makeMove(i);
            int e = evaluate(game, depth - 1, alpha, beta);
            game.undoMove(i);
            best = max ? Math.max(best, e) : Math.min(best, e);
            if (smart && max) alpha = Math.max(alpha, best);
            if (smart && !max) beta = Math.min(beta, best);
            if (alpha >= beta) break;
        }
        return best;
    }

    public int nextMove(Game game) {
        boolean max = game.current == 'x';
        int move = -1;
        int best = max ? -2 : 2;
        for (int i = 0; i < 9; i++) {
            if (game.cells[i] != '.') continue;
            game.makeMove(i);
            int e = evaluate(game, DEPTH);
            game.undoMove(i);
            if (max ? e > best : e < best) {
                best = e;
                move = i;
            }
        }
        return move;
    }

    public void runGames(int howMany) {
        Random random = new Random();
        for (int n = 0; n < howMany; n++) {
            Game game = new Game();
            char me = (n % 2 == 0) ? 'x' : 'o';
            while (!game.isOver()) {
                int i = (game.current == me) ? nextMove(game) : random.nextInt(9);
                if (game.cells[i] == '.') game.makeMove(i);
            }
        }
    }

    public static void main(String[] args) {
        new AlphaBeta(false).runGames(100);
        int minimaxMoves = Counter.get();
        new AlphaBeta(true).runGames(100);
        int alphaBetaMoves = Counter.get() - minimaxMoves;

        System.out.println("Depth " + DEPTH);
        System.out.println("Minimax:    " + minimaxMoves);
        System.out.println("Alpha-beta: " + alphaBetaMoves);
        System.out.printf("That is %.1f times fewer%n", (double) minimaxMoves / alphaBetaMoves);
    }
}
