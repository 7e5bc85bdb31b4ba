import java.util.*;

public class AlphaBeta
{
  static int n = 0; // move counter
  static int deep = 6;
  static int version = 2; // 1 = minimax, 2 = alpha beta

  public String makeMove(String board, int i, char player)
  {
    n++;
    return board.substring(0,i)+player+board.substring(i+1);
  }
  public ArrayList<Integer> getPossibleMoves(String s)
  {
    ArrayList<Integer> p = new ArrayList<>();
    for(int i=0;i<9;i++) if(s.charAt(i)=='.') p.add(i);
    return p;
  }
  public int checkBoard(String s)
  {
    char[] c = s.toCharArray();
    for(char p : new char[]{'x','o'})
      if(c[0]==p&&c[1]==p&&c[2]==p || c[3]==p&&c[4]==p&&c[5]==p || c[6]==p&&c[7]==p&&c[8]==p
      || c[0]==p&&c[3]==p&&c[6]==p || c[1]==p&&c[4]==p&&c[7]==p || c[2]==p&&c[5]==p&&c[8]==p
      || c[0]==p&&c[4]==p&&c[8]==p || c[2]==p&&c[4]==p&&c[6]==p) return p=='x'?1:-1;
    return 0;
  }
  private int minimax(String board, int depth, char player, int A, int B)
  {
    ArrayList<Integer> p = getPossibleMoves(board);
    if(checkBoard(board)!=0 || p.size()==0 || depth==0) return checkBoard(board);
    int best = player=='x'?-9:9;
    for(int j=0;j<p.size();j++)
    {
      int t = minimax(makeMove(board,p.get(j),player), depth-1, player=='x'?'o':'x', A, B);
      if(player=='x' && t>best) { best=t; A=Math.max(A,t); }
      if(player=='o' && t<best) { best=t; B=Math.min(B,t); }
      if(version==2 && A>=B) break;
    }
    return best;
  }
  public int getMove(String board, char player)
  {
    int best = player=='x'?-9:9, sq = 0;
    for(int i : getPossibleMoves(board))
    {
      String b2 = makeMove(board,i,player);
      int t = minimax(b2, deep, player, -9, 9);
      if(player=='x' ? t>best : t<best) { best=t; sq=i+1; }
    }
    return sq;
  }
  public static void main(String[] args)
  {
    AlphaBeta a = new AlphaBeta();
    int w=0;
    for(int g=0;g<100;g++)
    {
      String s=".........";
      char me=g%2==0?'x':'o', t='x';
      while(a.checkBoard(s)==0 && s.contains("."))
      {
        ArrayList<Integer> p=a.getPossibleMoves(s);
        s=a.makeMove(s, t==me ? a.getMove(s,t)-1 : p.get(new Random().nextInt(p.size())), t);
        t=t=='x'?'o':'x';
      }
      if(a.checkBoard(s)==(me=='x'?1:-1)) w++;
    }
    System.out.println(w+" wins");
    System.out.println(n+" moves");
  }
}
