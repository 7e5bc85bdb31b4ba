package dev.quillon.ttt;

import java.util.concurrent.ThreadLocalRandom;

/**
 * Bitboards like in my chess engine: one int for each player, bit n = square n.
 * (I recorded the minimax column before adding the cutoff.)
 */
public final class Engine {
    private static final int FULL = 0b111_111_111;
    private static final int[] WINS = {
        0b000_000_111, 0b000_111_000, 0b111_000_000,
        0b001_001_001, 0b010_010_010, 0b100_100_100,
        0b100_010_001, 0b001_010_100
    };
    private static final int[] ORDER = {4, 0, 2, 6, 8, 1, 3, 5, 7};
    private static final int INF = 1_000;

    private static long nodes;

    static int makeMove(int bits, int sq) {
        nodes++;
        return bits | (1 << sq);
    }

    static boolean won(int bits) {
        for (int w : WINS) {
            if ((bits & w) == w) return true;
        }
        return false;
    }

    static boolean taken(int us, int them, int sq) {
        return ((us | them) >> sq & 1) == 1;
    }

    static int negamax(int us, int them, int depth, int alpha, int beta) {
        if (won(them)) return -1;
        if (depth == 0 || (us | them) == FULL) return 0;
        for (int sq : ORDER) {
            if (taken(us, them, sq)) continue;
            int eval = -negamax(them, makeMove(us, sq), depth - 1, -beta, -alpha);
            if (eval >= beta) return beta;
            if (eval > alpha) alpha = eval;
        }
        return alpha;
    }

    static int bestMove(int us, int them, int depth) {
        int bestSq = -1;
        int bestEval = -INF;
        for (int sq : ORDER) {
            if (taken(us, them, sq)) continue;
            int eval = -negamax(them, makeMove(us, sq), depth, -INF, INF);
            if (eval > bestEval) {
                bestEval = eval;
                bestSq = sq;
            }
        }
        return bestSq;
    }

    public static void main(String[] args) {
        int depth = args.length == 0 ? 9 : Integer.parseInt(args[0]);
        int wins = 0, losses = 0;
        for (int game = 0; game < 100; game++) {
            int engine = 0, opponent = 0;
            boolean engineToMove = (game & 1) == 0;
            while (!won(engine) && !won(opponent) && (engine | opponent) != FULL) {
                if (engineToMove) {
                    engine = makeMove(engine, bestMove(engine, opponent, depth));
                } else {
                    int sq;
                    do {
                        sq = ThreadLocalRandom.current().nextInt(9);
                    } while (taken(engine, opponent, sq));
                    opponent = makeMove(opponent, sq);
                }
                engineToMove = !engineToMove;
            }
            if (won(engine)) wins++;
            if (won(opponent)) losses++;
        }
        System.out.printf("+%d -%d =%d%n", wins, losses, 100 - wins - losses);
        System.out.printf("moves searched: %,d%n", nodes);
    }
}
