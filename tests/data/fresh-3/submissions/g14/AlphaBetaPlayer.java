import java.util.ArrayList;

public class AlphaBetaPlayer {
  static int looked = 0;
  static int howDeep = 6;
  static boolean alphaBetaOn = true;

  public static void main(String[] args) {
    int games = 10;
    int wins = 0;
    AlphaBetaPlayer robot = new AlphaBetaPlayer();
    for (int k = 0; k < games; k++) {
      String board = ".........";
      char robotIs = (k % 2 == 0) ? 'x' : 'o';
      char go = 'x';
      while (robot.checkBoard(board) == '?') {
        ArrayList<Integer> spots = robot.getPossibleMoves(board);
        int spot = spots.get((int) (Math.random() * spots.size()));
        if (go == robotIs) spot = robot.getMove(board, go) - 1;
        board = robot.makeMove(board, spot, go);
        if (go == 'x') go = 'o'; else go = 'x';
      }
      if (robot.checkBoard(board) == robotIs) wins++;
    }
    System.out.println("robot won " + wins);
    System.out.println("moves looked at " + looked);
  }

  public int getMove(String board, char player) {
    int keep = 0, keepScore = -100;
    for (int spot : getPossibleMoves(board)) {
      int score;
      if (player == 'x') score = minimax(makeMove(board, spot, 'x'), howDeep, 'o', -100, 100);
      else score = -minimax(makeMove(board, spot, 'o'), howDeep, 'x', -100, 100);
      if (score > keepScore) { keepScore = score; keep = spot; }
    }
    return keep + 1;
  }

  private int minimax(String board, int depth, char player, int alpha, int beta) {
    char state = checkBoard(board);
    if (state != '?' || depth == 0) return state == 'x' ? 1 : (state == 'o' ? -1 : 0);
    int best;
    if (player == 'x') {
      best = -100;
      for (int spot : getPossibleMoves(board)) {
        best = Math.max(best, minimax(makeMove(board, spot, 'x'), depth - 1, 'o', alpha, beta));
        alpha = Math.max(alpha, best);
        if (alphaBetaOn && alpha >= beta) break;
      }
    } else {
      best = 100;
      for (int spot : getPossibleMoves(board)) {
        best = Math.min(best, minimax(makeMove(board, spot, 'o'), depth - 1, 'x', alpha, beta));
        beta = Math.min(beta, best);
      }
    }
    return best;
  }

  public String makeMove(String board, int i, char player) {
    looked++;
    return board.substring(0, i) + player + board.substring(i + 1);
  }

  public ArrayList<Integer> getPossibleMoves(String s) {
    ArrayList<Integer> spots = new ArrayList<>();
    for (int i = 0; i < 9; i++) if (s.charAt(i) == '.') spots.add(i);
    return spots;
  }

  char checkBoard(String s) {
    int[] a = {0,3,6,0,1,2,0,2}, b = {1,4,7,3,4,5,4,4}, c = {2,5,8,6,7,8,8,6};
    for (int i = 0; i < 8; i++)
      if (s.charAt(a[i]) != '.' && s.charAt(a[i]) == s.charAt(b[i]) && s.charAt(b[i]) == s.charAt(c[i])) return s.charAt(a[i]);
    return s.contains(".") ? '?' : '-';
  }
}
