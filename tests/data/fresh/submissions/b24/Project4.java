import java.util.Arrays;
import java.util.Random;

// it takes a really long time to run, I think because of the depth
public class Project4 {
    static int counter = 0;
    static int depthLimit = 5;
    static boolean pruning = true;

    static String[] makeMove(String[] board, int index, String symbol) {
        counter++;
        String[] copy = board.clone();
        copy[index] = symbol;
        return copy;
    }

    static boolean wins(String[] b, String s) {
        int[][] ways = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};
        for (int[] w : ways) {
            if (b[w[0]].equals(s) && b[w[1]].equals(s) && b[w[2]].equals(s)) {
                return true;
            }
        }
        return false;
    }

    static boolean gameOver(String[] b) {
        return wins(b, "X") || wins(b, "O") || !Arrays.asList(b).contains("");
    }

    static String swap(String s) {
        return s.equals("X") ? "O" : "X";
    }

    static int minimax(String[] board, int depth, String symbol, int alpha, int beta) {
        if (gameOver(board) || depth == 0) {
            return wins(board, "X") ? 1 : wins(board, "O") ? -1 : 0;
        }
        int best = symbol.equals("X") ? -2 : 2;
        for (int i = 0; i < 9; i++) {
            if (board[i].isEmpty()) {
                int score = minimax(makeMove(board, i, symbol), depth - 1, swap(symbol), alpha, beta);
                if (symbol.equals("X")) {
                    best = Math.max(best, score);
                    alpha = Math.max(alpha, best);
                } else {
                    best = Math.min(best, score);
                    beta = Math.min(beta, best);
                }
                if (pruning && alpha >= beta) {
                    break;
                }
            }
        }
        return best;
    }

    static int aiPick(String[] board, String symbol) {
        int pick = -1;
        int best = -2;
        for (int i = 0; i < 9; i++) {
            if (board[i].isEmpty()) {
                int score = minimax(makeMove(board, i, symbol), depthLimit, swap(symbol), -2, 2);
                if (symbol.equals("O")) {
                    score = -score;
                }
                if (score > best) {
                    best = score;
                    pick = i;
                }
            }
        }
        return pick;
    }

    public static void main(String[] args) {
        Random random = new Random();
        int aiWins = 0;
        for (int game = 1; game <= 100; game++) {
            String[] board = new String[9];
            Arrays.fill(board, "");
            String ai = game % 2 == 1 ? "X" : "O";
            String turn = "X";
            while (!gameOver(board)) {
                if (turn.equals(ai)) {
                    board = makeMove(board, aiPick(board, turn), turn);
                    turn = swap(turn);
                } else {
                    int i = random.nextInt(9);
                    if (board[i].isEmpty()) {
                        makeMove(board, i, turn);
                    }
                    if (board[i].equals(turn)) {
                        turn = swap(turn);
                    }
                }
            }
            if (wins(board, ai)) {
                aiWins++;
            }
        }
        System.out.println("AI wins: " + aiWins);
        System.out.println("Moves: " + counter);
    }
}
