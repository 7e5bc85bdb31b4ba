package abgrade.probe;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/** Stands in for every source of randomness: seeded, and counting its draws. */
public final class SeededRandom extends Random {
    static long draws;
    private static SplittableRandom seeds;
    private static SeededRandom shared;

    static void reset() {
        seeds = new SplittableRandom(1);
        shared = new SeededRandom();
    }

    public SeededRandom() {
        super(seeds.nextLong());
    }

    public SeededRandom(long seed) {
        super(seed);
    }

    public static double random() {
        return shared.nextDouble();
    }

    public static void shuffle(List<?> list) {
        Collections.shuffle(list, shared);
    }

    @Override
    protected int next(int bits) {
        draws++;
        return super.next(bits);
    }
}
