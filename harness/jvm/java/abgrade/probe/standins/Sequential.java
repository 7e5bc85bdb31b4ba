package abgrade.probe.standins;

import java.util.Spliterator;
import java.util.function.BinaryOperator;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntBinaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Stands in for the parallel methods that have no sequential twin in the JDK. */
public final class Sequential {
    private Sequential() {}

    public static <T> Stream<T> stream(Spliterator<T> items, boolean parallel) {
        return StreamSupport.stream(items, false);
    }

    public static <T> void parallelPrefix(T[] all, BinaryOperator<T> step) {
        parallelPrefix(all, 0, all.length, step);
    }

    public static <T> void parallelPrefix(T[] all, int from, int to, BinaryOperator<T> step) {
        for (int i = from + 1; i < to; i++) all[i] = step.apply(all[i - 1], all[i]);
    }

    public static void parallelPrefix(int[] all, IntBinaryOperator step) {
        parallelPrefix(all, 0, all.length, step);
    }

    public static void parallelPrefix(int[] all, int from, int to, IntBinaryOperator step) {
        for (int i = from + 1; i < to; i++) all[i] = step.applyAsInt(all[i - 1], all[i]);
    }

    public static void parallelPrefix(long[] all, LongBinaryOperator step) {
        parallelPrefix(all, 0, all.length, step);
    }

    public static void parallelPrefix(long[] all, int from, int to, LongBinaryOperator step) {
        for (int i = from + 1; i < to; i++) all[i] = step.applyAsLong(all[i - 1], all[i]);
    }

    public static void parallelPrefix(double[] all, DoubleBinaryOperator step) {
        parallelPrefix(all, 0, all.length, step);
    }

    public static void parallelPrefix(double[] all, int from, int to, DoubleBinaryOperator step) {
        for (int i = from + 1; i < to; i++) all[i] = step.applyAsDouble(all[i - 1], all[i]);
    }
}
