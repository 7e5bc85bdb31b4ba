import java.util.*;

public class Runner {
    public static void main(String[] args) {
        MiniMaxPlayer hal = new MiniMaxPlayer();
        hal.depth = 5;
        hal.alphaBeta = true;
        Random r = new Random();
        int oops = 0;
        for (int g = 0; g < 100; g++) {
            String board = ".".repeat(9);
            char foe = g % 2 == 0 ? 'o' : 'x', p = 'x';
            do {
                List<Integer> legal = hal.getPossibleMoves(board);
                int idx = p == foe ? legal.get(r.nextInt(legal.size())) : hal.getMove(board, p) - 1;
                board = hal.makeMove(board, idx, p);
                p = p == 'o' ? 'x' : 'o';
            } while (hal.checkBoard(board) == ' ');
            if (hal.checkBoard(board) == foe) oops++;
            if (g % 10 == 0) System.out.print(".");
        }
        System.out.println("\nlosses: " + oops + "\nmakeMove calls: " + MiniMaxPlayer.calls);
    }
}
