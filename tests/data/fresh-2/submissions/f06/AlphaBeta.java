import java.util.*;

//ozzie vandersloot
public class AlphaBeta {
  static int n=0;
  static int thisGame=0;
  static Random r=new Random();
  static String[] wins={"012","345","678","036","147","258","048","246"};

  static String makeMove(String board,int i,char player){
    n++;
    thisGame++;
    StringBuilder sb=new StringBuilder(board);
    sb.setCharAt(i,player);
    return sb.toString();
  }
  static char winner(String b){
    for(String w:wins){
      char c=b.charAt(w.charAt(0)-'0');
      if(c!='.'&&c==b.charAt(w.charAt(1)-'0')&&c==b.charAt(w.charAt(2)-'0')) return c;
    }
    return b.contains(".")?'?':'d';
  }
  /* part 1 version
  static int minimax(String b,int depth,char p){
    char w=winner(b);
    if(w!='?'||depth==0) return w=='x'?1:w=='o'?-1:0;
    int best=p=='x'?-7:7;
    for(int i=b.indexOf('.');i!=-1;i=b.indexOf('.',i+1)){
      int s=minimax(makeMove(b,i,p),depth-1,p=='x'?'o':'x');
      best=p=='x'?Math.max(best,s):Math.min(best,s);
    }
    return best;
  }
  */
  static int minimax(String b,int depth,char p,int al,int be){
    char w=winner(b);
    if(w!='?'||depth==0) return w=='x'?1:w=='o'?-1:0;
    int best=p=='x'?-7:7;
    for(int i=b.indexOf('.');i!=-1;i=b.indexOf('.',i+1)){
      int s=minimax(makeMove(b,i,p),depth-1,p=='x'?'o':'x',al,be);
      best=p=='x'?Math.max(best,s):Math.min(best,s);
      if(p=='x') al=Math.max(al,best); else be=Math.min(be,best);
      if(al>=be) break;
    }
    return best;
  }
  static int getMove(String b,char p){
    List<Integer> good=new ArrayList<>();
    int best=-7;
    for(int i=b.indexOf('.');i!=-1;i=b.indexOf('.',i+1)){
      int s=minimax(makeMove(b,i,p),5,p=='x'?'o':'x',-7,7)*(p=='x'?1:-1); //5 is the depth
      if(s>best){best=s;good.clear();}
      if(s==best) good.add(i+1);
    }
    return good.get(r.nextInt(good.size()));
  }
  public static void main(String[] args){
    for(int game=1;game<=100;game++){
      thisGame=0;
      String b=".........";
      char t='x',me=game%2==1?'x':'o';
      while(winner(b)=='?'){
        int i=r.nextInt(9);
        if(t==me) i=getMove(b,t)-1;
        if(b.charAt(i)!='.') continue; //random guy picked a taken spot, go again
        b=makeMove(b,i,t);
        t=t=='x'?'o':'x';
      }
      System.out.println("game "+game+" me="+me+" result="+winner(b)+" moves="+thisGame);
    }
    System.out.println("all games moves: "+n);
  }
}
