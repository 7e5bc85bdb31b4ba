import java.util.ArrayList;
import java.util.Random;

// Hollis Brandywine
public class AlphaBeta {
    static int counter = 0;
    static int depthToUse = 9;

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
        counter++;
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

    private int minimax(String board, int depth, char player, int alpha, int beta) {
        // if game is over OR depth is 0
        if (checkBoard(board) == Result.X) return 1;
        if (checkBoard(board) == Result.O) return -1;
        if (checkBoard(board) == Result.DRAW || depth == 0) return 0;

        // if player is X (maximizer)
        if (player == 'x') {
            int best = -1000000;
            for (int space : getPossibleMoves(board)) {
                String newBoard = makeMove(board, space, player);
                best = Math.max(best, minimax(newBoard, depth - 1, 'o', alpha, beta));
                alpha = Math.max(alpha, best);
                if (alpha >= beta)
                    break;
            }
            return best;
        }
        // if player is O (minimizer)
        else if (player == 'o') {
            int best = 1000000;
            for (int space : getPossibleMoves(board)) {
                String newBoard = makeMove(board, space, player);
                best = Math.min(best, minimax(newBoard, depth - 1, 'x', alpha, beta));
                beta = Math.min(beta, best);
                if (alpha >= beta)
                    break;
            }
            return best;
        }
    }

    public int getMove(String board, char player) {
        int bestSpace = 0, bestScore = -1000000;
        for (int space : getPossibleMoves(board)) {
            int score = minimax(makeMove(board, space, player), depthToUse, player == 'x' ? 'o' : 'x', -1000000, 1000000);
            if (player == 'o') score *= -1;
            if (score > bestScore) {
                bestScore = score;
                bestSpace = space;
            }
        }
        return bestSpace + 1;
    }

    public static void main(String[] args) {
        AlphaBeta cpu = new AlphaBeta();
        Random rand = new Random();
        for (int game = 0; game < 100; game++) {
            String board = ".........";
            int turnNumber = 0;
            while (cpu.checkBoard(board) == Result.NOT_OVER) {
                char letter = turnNumber % 2 == 0 ? 'x' : 'o';
                ArrayList<Integer> spaces = cpu.getPossibleMoves(board);
                if (turnNumber % 2 == game % 2) board = cpu.makeMove(board, cpu.getMove(board, letter) - 1, letter);
                else board = cpu.makeMove(board, spaces.get(rand.nextInt(spaces.size())), letter);
                turnNumber++;
            }
        }
        System.out.println("The total number of moves is " + counter);
    }
}
