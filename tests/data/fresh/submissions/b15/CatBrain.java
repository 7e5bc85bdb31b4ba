import java.util.*;

// a tie is called a cat's game so everything is cats now
public class CatBrain {
  static int pawprints = 0;
  static int whiskerLength = 6; // depth
  static boolean lazyCat = true; // lazy cats skip branches

  static final int[][] SUNBEAMS = {
    {0, 1, 2}, {3, 4, 5}, {6, 7, 8},
    {0, 3, 6}, {1, 4, 7}, {2, 5, 8},
    {0, 4, 8}, {2, 4, 6}
  };

  List<Integer> emptyBoxes(String room) {
    List<Integer> boxes = new ArrayList<>();
    for (int i = room.indexOf('.'); i >= 0; i = room.indexOf('.', i + 1)) {
      boxes.add(i);
    }
    return boxes;
  }

  String sitIn(String room, int box, char cat) {
    pawprints++;
    return room.substring(0, box) + cat + room.substring(box + 1);
  }

  int treats(String room) {
    for (int[] s : SUNBEAMS) {
      char c = room.charAt(s[0]);
      if (c != '.' && c == room.charAt(s[1]) && c == room.charAt(s[2])) {
        return c == 'x' ? 1 : -1;
      }
    }
    return 0;
  }

  boolean napTime(String room) {
    return treats(room) != 0 || room.indexOf('.') == -1;
  }

  char otherCat(char cat) {
    return cat == 'x' ? 'o' : 'x';
  }

  // gives back {score, box}
  int[] stalk(String room, int lives, char cat, int floor, int ceiling) {
    if (lives == 0 || napTime(room)) {
      return new int[] {treats(room), -1};
    }
    int[] fav = {cat == 'x' ? -9 : 9, -1};
    for (int box : emptyBoxes(room)) {
      int yum = stalk(sitIn(room, box, cat), lives - 1, otherCat(cat), floor, ceiling)[0];
      if (cat == 'x' ? yum > fav[0] : yum < fav[0]) {
        fav[0] = yum;
        fav[1] = box;
      }
      if (cat == 'x') floor = Math.max(floor, yum);
      else ceiling = Math.min(ceiling, yum);
      if (lazyCat && floor >= ceiling) break;
    }
    return fav;
  }

  int pounce(String room, char cat) {
    int favBox = -1;
    int favYum = -9;
    for (int box : emptyBoxes(room)) {
      int yum = stalk(sitIn(room, box, cat), whiskerLength, otherCat(cat), -9, 9)[0];
      if (cat == 'o') yum = -yum;
      if (yum >= favYum) {
        favYum = yum;
        favBox = box;
      }
      if (favYum == 1) break;
    }
    return favBox + 1;
  }

  public static void main(String[] args) {
    CatBrain tom = new CatBrain();
    Random yarn = new Random();
    int purrs = 0, hisses = 0, catsGames = 0;
    for (int day = 0; day < 100; day++) {
      char me = day % 2 == 0 ? 'x' : 'o';
      String room = ".........";
      char cat = 'x';
      while (!tom.napTime(room)) {
        List<Integer> boxes = tom.emptyBoxes(room);
        int box = cat == me ? tom.pounce(room, cat) - 1 : boxes.get(yarn.nextInt(boxes.size()));
        room = tom.sitIn(room, box, cat);
        cat = tom.otherCat(cat);
      }
      int t = tom.treats(room);
      if (t == 0) catsGames++;
      else if ((t == 1) == (me == 'x')) purrs++;
      else hisses++;
    }
    System.out.println("wins " + purrs + " losses " + hisses + " cat's games " + catsGames);
    System.out.println("pawprints (moves): " + pawprints + " =^.^=");
  }
}
