public class Main
{
    public static void main(String[] args)
    {
        Engine engine = new Engine(9);
        int[] tally = new int[3];
        int remaining = 100;
        int me = 1;
        while (remaining-- > 0)
        {
            int[] cells = new int[9];
            int side = 1;
            while (Engine.winner(cells) == 0 && !Engine.full(cells))
            {
                int spot;
                if (side == me)
                {
                    spot = engine.choose(cells, side);
                }
                else
                {
                    do
                    {
                        spot = (int)(Math.random() * 9);
                    } while (cells[spot] != 0);
                }
                cells = Engine.makeMove(cells, spot, side);
                side = -side;
            }
            tally[Engine.winner(cells) * me + 1]++;
            me = -me;
        }
        System.out.println("L/D/W " + java.util.Arrays.toString(tally));
        System.out.println(Engine.nodes);
    }
}
