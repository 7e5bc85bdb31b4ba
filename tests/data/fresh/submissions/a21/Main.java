import java.util.*;

class Main {
  static char[] board;
  static int moveCounter = 0;
  static int depth = 6;
  static boolean alphaBetaOn = true;

  public static void main(String[] args) {
    Random r = new Random();
    int games = 100;
    int losses = 0;
    for (int g = 0; g < games; g++) {
      board = "---------".toCharArray();
      char computer = (g % 2 == 0) ? 'X' : 'O';
      char turn = 'X';
      while (evaluate() == 0 && spacesLeft()) {
        int spot = r.nextInt(9);
        if (turn == computer) {
          spot = computerMove(turn);
        }
        if (board[spot] == '-') {
          makeMove(spot, turn);
          turn = (turn == 'X') ? 'O' : 'X';
        }
      }
      if (evaluate() == (computer == 'X' ? -1 : 1)) {
        losses++;
      }
    }
    System.out.println("Computer lost " + losses + " out of " + games);
    System.out.println("Total moves: " + moveCounter / games);
  }

  static void makeMove(int spot, char letter) {
    moveCounter++;
    board[spot] = letter;
  }

  static boolean spacesLeft() {
    return String.valueOf(board).contains("-");
  }

  static int evaluate() {
    int[] l = {0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 3, 6, 1, 4, 7, 2, 5, 8, 0, 4, 8, 2, 4, 6};
    for (int i = 0; i < l.length; i += 3) {
      if (board[l[i]] != '-' && board[l[i]] == board[l[i + 1]] && board[l[i]] == board[l[i + 2]]) {
        return board[l[i]] == 'X' ? 1 : -1;
      }
    }
    return 0;
  }

  static int minimax(int d, boolean isMaximizing, int alpha, int beta) {
    boolean gameOver = !spacesLeft();
    if (gameOver || d == 0) {
      return evaluate();
    }
    int bestScore = isMaximizing ? -1000 : 1000;
    for (int i = 0; i < 9; i++) {
      if (board[i] == '-') {
        makeMove(i, isMaximizing ? 'X' : 'O');
        int score = minimax(d - 1, !isMaximizing, alpha, beta);
        board[i] = '-';
        if (isMaximizing) {
          bestScore = Math.max(score, bestScore);
          alpha = Math.max(alpha, bestScore);
        } else {
          bestScore = Math.min(score, bestScore);
          beta = Math.min(beta, bestScore);
        }
        if (alphaBetaOn && beta <= alpha) {
          break;
        }
      }
    }
    return bestScore;
  }

  static int computerMove(char letter) {
    int move = -1;
    int bestScore = letter == 'X' ? -1000 : 1000;
    for (int i = 0; i < 9; i++) {
      if (board[i] == '-') {
        makeMove(i, letter);
        int score = minimax(depth, letter == 'O', -1000, 1000);
        board[i] = '-';
        if (letter == 'X' ? score > bestScore : score < bestScore) {
          bestScore = score;
          move = i;
        }
      }
    }
    return move;
  }
}
