package abgrade.probe.standins;

import abgrade.probe.Hooks;

/** Stands in for System.exit and Runtime.exit, which would end the probe too. */
public final class Exits {
    private Exits() {}

    public static void exit(int status) {
        Hooks.exit(status);
    }

    public static void exit(Runtime runtime, int status) {
        Hooks.exit(status);
    }
}
