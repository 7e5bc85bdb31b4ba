package abgrade.probe;

/** The receiver and arguments of one call. An immutable board is changed by replacing one. */
final class Call {
    final int method;
    final Object[] arguments;
    Object receiver;

    Call(int method, Object receiver, Object[] arguments) {
        this.method = method;
        this.receiver = receiver;
        this.arguments = arguments;
    }
}
