package abgrade.probe.standins;

import abgrade.probe.Hooks;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Stands in for Thread.sleep and TimeUnit.sleep, and takes no time. */
public final class Pauses {
    private Pauses() {}

    public static void sleep(long millis) throws InterruptedException {
        Hooks.sleep(Math.max(0, millis));
    }

    public static void sleep(long millis, int nanos) throws InterruptedException {
        sleep(millis);
    }

    public static void sleep(Duration duration) throws InterruptedException {
        sleep(TimeUnit.MILLISECONDS.convert(duration));
    }

    public static void sleep(TimeUnit unit, long amount) throws InterruptedException {
        sleep(unit.toMillis(amount));
    }
}
