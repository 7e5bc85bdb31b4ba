public enum Mark {
    X(1), O(-1), EMPTY(0);

    final int value;

    Mark(int value) { this.value = value; }

    Mark opponent() { return this == X ? O : X; }
}
