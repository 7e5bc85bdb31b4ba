import java.util.*;

public class Stats {
    private static int count;

    static void addMove() {
        count += 1;
    }

    static void report() {
        System.out.printf("%,d moves in all%n", count);
    }
}
