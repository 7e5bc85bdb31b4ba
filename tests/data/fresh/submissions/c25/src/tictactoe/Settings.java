package tictactoe;

public final class Settings {
  public static final int GAMES = 100;
  public static final int SEARCH_DEPTH = 7;
  public static final boolean PRUNING = true;

  private Settings() {
  }
}
