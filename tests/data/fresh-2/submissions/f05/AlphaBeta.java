import java.io.IOException;
import java.nio.file.*;
import java.util.*;
import java.util.stream.IntStream;

// Lucan Przybylski-Hart. X is +1, O is -1.
public class AlphaBeta {
    interface Search { int value(int[] grid, int depth, int side); }

    static int counter = 0;
    static final int[][] TRIPLES = {{0,1,2},{3,4,5},{6,7,8},{0,3,6},{1,4,7},{2,5,8},{0,4,8},{6,4,2}};

    static int[] makeMove(int[] grid, int i, int side) {
        counter++;
        int[] g = grid.clone();
        g[i] = side;
        return g;
    }

    static IntStream empties(int[] g) { return IntStream.range(0, 9).filter(i -> g[i] == 0); }

    static int winner(int[] g) {
        for (int[] t : TRIPLES) {
            int sum = g[t[0]] + g[t[1]] + g[t[2]];
            if (Math.abs(sum) == 3) return sum / 3;
        }
        return 0;
    }

    static boolean done(int[] g) {
        if (winner(g) != 0) return true;
        for (int v : g) if (v == 0) return false;
        return true;
    }

    static int minimax(int[] g, int depth, int side) {
        if (depth == 0 || done(g)) return winner(g);
        IntStream values = empties(g).map(i -> minimax(makeMove(g, i, side), depth - 1, -side));
        return (side > 0 ? values.max() : values.min()).getAsInt();
    }

    static int alphaBeta(int[] g, int depth, int side, int alpha, int beta) {
        if (depth == 0 || done(g)) return winner(g);
        int best = -2 * side;
        for (int i : empties(g).toArray()) {
            int v = alphaBeta(makeMove(g, i, side), depth - 1, -side, alpha, beta);
            if (v * side > best * side) best = v;
            if (side > 0) alpha = Math.max(alpha, best); else beta = Math.min(beta, best);
            if (alpha >= beta) break;
        }
        return best;
    }

    static int pick(int[] g, int side, int depth, Search search) {
        return empties(g)
            .mapToObj(i -> new int[] {i, side * search.value(makeMove(g, i, side), depth, -side)})
            .reduce((a, b) -> b[1] > a[1] ? b : a)
            .orElseThrow()[0];
    }

    static void game(int aiSide, int depth, Search search, Random rng) {
        int[] g = new int[9];
        for (int side = 1; !done(g); side = -side) {
            int[] free = empties(g).toArray();
            g = makeMove(g, side == aiSide ? pick(g, side, depth, search) : free[rng.nextInt(free.length)], side);
        }
    }

    public static void main(String[] args) throws IOException {
        Map<String, Search> searches = new LinkedHashMap<>();
        searches.put("minimax", AlphaBeta::minimax);
        searches.put("alpha-beta", (g, d, s) -> alphaBeta(g, d, s, -2, 2));
        Random rng = new Random();
        List<String> rows = new ArrayList<>();
        for (int depth : List.of(9, 8, 7, 6, 5)) {
            searches.forEach((name, search) -> {
                int before = counter;
                IntStream.range(0, 100).forEach(n -> game(n % 2 == 0 ? 1 : -1, depth, search, rng));
                System.out.println("depth " + depth + " " + name + " -> " + (counter - before));
                rows.add(depth + "," + name + "," + (counter - before));
            });
        }
        Files.write(Path.of("results.csv"), rows);
    }
}
