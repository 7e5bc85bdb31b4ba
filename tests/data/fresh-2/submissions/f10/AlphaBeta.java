import java.io.FileNotFoundException;
import java.io.PrintWriter;

// Desmond Okonkwo-Vale. Run this one, it makes the spreadsheet file too.
public class AlphaBeta {
    public static void main(String[] args) throws FileNotFoundException {
        MiniMaxPlayer p = new MiniMaxPlayer();
        PrintWriter csv = new PrintWriter("results.csv");
        csv.println("algorithm,depth,moves");
        for (boolean prune : new boolean[] {false, true}) {
            p.setPrune(prune);
            String name = prune ? "alpha-beta" : "minimax";
            for (int depth = 9; depth > 4; depth--) {
                p.setDepth(depth);
                int old = MiniMaxPlayer.getCounter();
                p.playGames(100);
                int moves = MiniMaxPlayer.getCounter() - old;
                System.out.printf("%s at depth %d: %,d moves%n", name, depth, moves);
                csv.println(name + "," + depth + "," + moves);
            }
        }
        csv.close();
    }
}
