import java.util.*;

public class MiniMaxPlayer {
    int movesSearched = 0;
    int depthToUse = 5;
    boolean doPrune = true;

    public ArrayList<Integer> getPossibleMoves(String s) {
        ArrayList<Integer> arr = new ArrayList<>();
        for (int x = 0; x <= 8; x++) { if (s.charAt(x) == '.') { arr.add(x); } }
        return arr;
    }
    public String makeMove(String board, int i, char player) {
        this.movesSearched++;
        return board.substring(0, i) + player + board.substring(i + 1);
    }
    public int checkBoard(String s) {
        int[][] ways = {{0,1,2},{0,3,6},{0,4,8},{1,4,7},{2,4,6},{2,5,8},{3,4,5},{6,7,8}};
        for (int[] way : ways) {
            int n = 0;
            for (int x : way) { n += "o.x".indexOf(s.charAt(x)) - 1; }
            if (n == 3 || n == -3) { return n / 3; }
        }
        return 0;
    }
    public boolean isOver(String s) { return checkBoard(s) != 0 || !s.contains("."); }

    private int minimax(String board, int depth, char player, int alpha, int beta) {
        if (isOver(board) || depth == 0) { return checkBoard(board); }
        if (player == 'x') {
            int maxEval = Integer.MIN_VALUE;
            for (int x : getPossibleMoves(board)) {
                int eval = minimax(makeMove(board, x, 'x'), depth - 1, 'o', alpha, beta);
                maxEval = Math.max(maxEval, eval);
                alpha = Math.max(alpha, eval);
                if (doPrune && beta <= alpha) { break; }
            }
            return maxEval;
        }
        int minEval = Integer.MAX_VALUE;
        for (int x : getPossibleMoves(board)) {
            int eval = minimax(makeMove(board, x, 'o'), depth - 1, 'x', alpha, beta);
            minEval = Math.min(minEval, eval);
            Math.min(beta, eval);
            if (doPrune && beta <= alpha) { break; }
        }
        return minEval;
    }
    public int getMove(String board, char player) {
        int answer = -1, record = player == 'x' ? -2 : 2;
        for (int x : getPossibleMoves(board)) {
            int eval = minimax(makeMove(board, x, player), depthToUse, player == 'x' ? 'o' : 'x', Integer.MIN_VALUE, Integer.MAX_VALUE);
            if ((player == 'x' && eval > record) || (player == 'o' && eval < record)) { record = eval; answer = x; }
        }
        return answer + 1;
    }
    public static void main(String[] args) {
        MiniMaxPlayer mmp = new MiniMaxPlayer();
        Random rand = new Random();
        for (int game = 0; game < 100; game++) {
            String s = ".........";
            int turn = 0;
            while (!mmp.isOver(s)) {
                char c = turn % 2 == 0 ? 'x' : 'o';
                if (turn % 2 == game % 2) { s = mmp.makeMove(s, mmp.getMove(s, c) - 1, c); }
                else { s = mmp.makeMove(s, mmp.getPossibleMoves(s).get(rand.nextInt(9 - turn)), c); }
                turn++;
            }
        }
        System.out.println("MOVES SEARCHED: " + mmp.movesSearched);
    }
}
