public enum Mark {
	X, O, BLANK;

	public Mark opposite() {
		return this == X ? O : X;
	}
}
