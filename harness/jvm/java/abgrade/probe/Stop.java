package abgrade.probe;

/**
 * Unwinds the student's code at a limit or an exit. An Error, so `catch (Exception e)` lets it by.
 */
final class Stop extends Error {
    Stop(String kind) {
        super(kind);
    }
}
