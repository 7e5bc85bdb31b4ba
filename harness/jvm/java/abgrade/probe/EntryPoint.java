package abgrade.probe;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A chooser with the calls that main made to it, into which any position can be put. */
final class EntryPoint {
    final int id;
    final Method chooser;
    private final LoadedProgram program;
    // By the number of marks on the board, so that the side to move and any move count are right.
    private final Snapshot[] snapshots = new Snapshot[10];
    private final String[] boards = new String[10];
    // main may never ask about a nearly full board. A number that counts the marks or the empty
    // squares must then be worked out, so each is kept here with what one more mark adds to it.
    private Map<Object, Integer> slopes = Map.of();

    EntryPoint(LoadedProgram program, int id) {
        this.program = program;
        this.id = id;
        this.chooser = program.method(id);
    }

    void keep(String board, Snapshot snapshot) {
        int marks = Boards.marks(board);
        if (snapshots[marks] != null) return;
        snapshots[marks] = snapshot;
        boards[marks] = board;
        slopes = findSlopes();
    }

    Call prepare(String board) {
        Call call = restore(Boards.marks(board));
        program.boards.write(call, board);
        return call;
    }

    private Call restore(int marks) {
        int own = nearest(marks);
        int taken = own >= 0 ? own : nearest(marks ^ 1);
        Call call = snapshots[taken].restore(slopes, marks - taken);
        if (own < 0) { // main never played this side
            for (int i = 0; i < call.arguments.length; i++) {
                call.arguments[i] = program.boards.opposite(call.arguments[i]);
            }
        }
        return call;
    }

    /** The nearest number of marks that has a snapshot, with the same side to move; or -1. */
    private int nearest(int marks) {
        for (int away = 0; away < 10; away += 2) {
            if (marks >= away && snapshots[marks - away] != null) return marks - away;
            if (marks + away < 10 && snapshots[marks + away] != null) return marks + away;
        }
        return -1;
    }

    /** The numbers that rise, or fall, by one for each mark in all of three or more snapshots. */
    private Map<Object, Integer> findSlopes() {
        Map<Object, Integer> found = new HashMap<>();
        for (int slope : new int[] {1, -1}) {
            Map<Object, Integer> starts = null; // what each would be on the empty board
            int seen = 0;
            for (int marks = 0; marks < snapshots.length; marks++) {
                if (snapshots[marks] == null) continue;
                Map<Object, Integer> own = snapshots[marks].numbers();
                for (Map.Entry<Object, Integer> number : own.entrySet()) {
                    number.setValue(number.getValue() - slope * marks);
                }
                if (seen++ == 0) starts = own;
                else starts.entrySet().retainAll(own.entrySet());
            }
            if (seen >= 3) for (Object place : starts.keySet()) found.put(place, slope);
        }
        return found;
    }

    Json describe() {
        List<Json> calls = new ArrayList<>();
        List<String> literals = new ArrayList<>();
        if (program.boards instanceof GridBoards grids) {
            for (int marks = 0; marks <= 9; marks++) {
                Call call = restore(marks);
                calls.add(CallText.describe(call, grids.find(call), program.statics));
            }
            for (Object mark : grids.marks()) literals.add(CallText.literal(mark));
        }
        Call any = snapshots[nearest(0) >= 0 ? nearest(0) : nearest(1)].restore();
        boolean namesSide = false;
        for (Object argument : any.arguments) {
            namesSide |= program.boards.opposite(argument) != argument;
        }
        return new Json()
                .with("chooser", id)
                .with("receiver",
                        any.receiver == null ? "" : any.receiver.getClass().getSimpleName())
                .with("boards", Arrays.stream(boards).filter(board -> board != null).toList())
                .with("names_side", namesSide)
                .with("calls", calls)
                .with("marks", literals);
    }

    /**
     * Fills one that main never used. Each argument is "@n" for the model's, or a literal.
     * The receiver is the model's if that is of the class, else a new one with the model's fields.
     */
    void imitate(EntryPoint model, Class<?> type, List<String> recipe)
            throws ReflectiveOperationException {
        for (int marks = 0; marks < (model == null ? 1 : 10); marks++) {
            if (model != null && model.snapshots[marks] == null) continue;
            Call given = model == null ? null : model.snapshots[marks].restore();
            Object original = given == null ? null : given.receiver;
            Object receiver = null;
            if (!Modifier.isStatic(chooser.getModifiers())) {
                receiver = original != null && original.getClass() == type
                        ? original
                        : program.construct(type, 3);
                if (original != null && receiver != original) copyFields(original, receiver);
            }
            Object[] arguments = new Object[recipe.size()];
            for (int i = 0; i < arguments.length; i++) {
                String text = recipe.get(i);
                arguments[i] = text.startsWith("@")
                        ? given.arguments[Integer.parseInt(text.substring(1))]
                        : Values.parse(text, chooser.getParameterTypes()[i]);
            }
            Call call = new Call(id, receiver, arguments);
            String board = program.boards.given(call, null);
            if (board == null) throw new InstantiationException("no board");
            keep(model == null ? board : model.boards[marks], new Snapshot(program, call));
        }
    }

    private static void copyFields(Object from, Object to) {
        for (Field source : Values.fields(from)) {
            Object value = Values.get(source, from);
            for (Field target : Values.fields(to)) {
                boolean same = target.getName().equals(source.getName())
                        && target.getType() == source.getType();
                if (same && !Values.isObject(value)) Values.set(target, to, value);
            }
        }
    }
}
