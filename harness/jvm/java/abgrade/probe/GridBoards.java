package abgrade.probe;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Finds a grid among a call's values, and learns the program's marks in the order first seen. */
final class GridBoards implements Boards {
    private static final String LETTERS = ".abc";
    private static final int LEVELS = 3;

    private final List<Object> marks = new ArrayList<>();
    private final List<Field> statics = new ArrayList<>();
    private final Map<String, String> spelled = new HashMap<>(); // each board that is a String
    private boolean anyMarksFit;

    GridBoards(List<Field> allStatics) {
        for (Field field : allStatics) {
            boolean isImmutable = field.getType() == String.class || field.getType().isRecord();
            if (!(isImmutable && Modifier.isFinal(field.getModifiers()))) statics.add(field);
        }
    }

    @Override
    public String given(Call call, String before) {
        String known = call.arguments.length > 0 ? spelledBefore(call.arguments[0]) : null;
        return known != null ? known : spell(find(call));
    }

    /** Most boards are Strings, and the same few thousand are read again and again. */
    private String spelledBefore(Object value) {
        return value instanceof String text ? spelled.get(text) : null;
    }

    @Override
    public String left(Call call, Object result, String given) {
        String known = spelledBefore(result);
        if (known != null) return known;
        Grid grid = result == call.receiver ? null : within(result, null, 2);
        // A new object with no grid in it, such as a record for a won game, is a board unseen.
        boolean isUnreadable = grid == null && Values.isObject(result) && replaces(result, call);
        return isUnreadable ? null : grid != null ? spell(grid) : given(call, given);
    }

    private static boolean replaces(Object result, Call call) {
        for (Class<?> type : result.getClass().getInterfaces()) {
            if (!type.isSealed()) continue;
            if (type.isInstance(call.receiver)) return true;
            for (Object argument : call.arguments) if (type.isInstance(argument)) return true;
        }
        return false;
    }

    @Override
    public void write(Call call, String board) {
        if (marks.size() < 3) learnLetters(call);
        Object[] cells = new Object[9];
        for (int i = 0; i < 9; i++) cells[i] = marks.get(LETTERS.indexOf(board.charAt(i)));
        Grid grid = find(call);
        if (grid == null && Hooks.screening) { // the last edit may have left anything on it
            anyMarksFit = true;
            grid = find(call);
            anyMarksFit = false;
        }
        grid.write(cells);
    }

    /** Where main failed before both marks were played, an x or an o shows what the other is. */
    private void learnLetters(Call call) {
        if (!(marks.get(0) instanceof Character)) return;
        List<Object> seen = new ArrayList<>(marks.subList(1, marks.size()));
        if (seen.isEmpty()) seen.addAll(Arrays.asList(call.arguments));
        for (Object value : seen) {
            int place = value instanceof Character letter ? "xoXO".indexOf(letter) : -1;
            if (place < 0 || value.equals(marks.get(0))) continue;
            if (marks.size() == 1) marks.add(value);
            marks.add("oxOX".charAt(place));
            return;
        }
    }

    @Override
    public Object opposite(Object value) {
        if (marks.size() < 3 || value == null || value instanceof Number) return value;
        int index = indexOf(marks, value);
        return index == 1 || index == 2 ? marks.get(3 - index) : value;
    }

    /** The values that '.', 'a' and 'b' stand for, as far as they have been seen. */
    List<Object> marks() {
        return marks;
    }

    /** Arguments come first, then the receiver, then static fields. */
    Grid find(Call call) {
        for (int i = 0; i < call.arguments.length; i++) {
            int index = i;
            Grid grid = within(call.arguments[i], value -> call.arguments[index] = value, LEVELS);
            if (grid != null) return grid;
        }
        Grid grid = within(call.receiver, value -> call.receiver = value, LEVELS);
        return grid != null ? grid : among(statics, null, null, LEVELS);
    }

    private Grid within(Object value, Consumer<Object> replace, int levels) {
        if (Values.isObject(value)) {
            return levels == 0 ? null : among(Values.fields(value), value, replace, levels - 1);
        }
        Grid grid = Grid.of(value, replace);
        return grid != null && fits(grid.cells()) ? grid : null;
    }

    private Grid among(List<Field> fields, Object owner, Consumer<Object> replace, int levels) {
        Grid found = null;
        int foundRank = -1;
        for (Field field : fields) {
            if (field.getType().isPrimitive()) continue;
            Object value = Values.get(field, owner);
            Grid grid = within(value, Values.setter(field, owner, replace), levels);
            if (grid == null) continue;
            // An array of nine scores looks like a board too, and so does a parent's board.
            int rank = (Values.isObject(value) ? 0 : 4)
                    + (grid.cells()[0] instanceof Number ? 0 : 2)
                    + (field.getName().toLowerCase().contains("board") ? 1 : 0);
            if (rank > foundRank) {
                found = grid;
                foundRank = rank;
            }
        }
        return found;
    }

    private boolean fits(Object[] cells) {
        List<Object> seen = new ArrayList<>(marks);
        for (Object cell : cells) {
            if (cell != null && !isMark(cell)) return false;
            if (indexOf(seen, cell) < 0) seen.add(cell);
        }
        Object empty = seen.get(0);
        boolean sameType = empty == null || cells[0] == null
                || empty.getClass() == cells[0].getClass()
                || Values.isStudents(empty.getClass()) && Values.isStudents(cells[0].getClass());
        return (anyMarksFit || seen.size() <= LETTERS.length()) && sameType;
    }

    private static boolean isMark(Object cell) {
        return cell instanceof Character || cell instanceof String || cell instanceof Number
                || cell instanceof Enum || cell instanceof Boolean || cell instanceof Optional
                || Values.isObject(cell);
    }

    private static int indexOf(List<Object> marks, Object cell) {
        for (int i = 0; i < marks.size(); i++) {
            if (Values.alike(marks.get(i), cell, 2)) return i;
        }
        return -1;
    }

    private String spell(Grid grid) {
        if (grid == null) return null;
        Object[] cells = grid.cells();
        if (marks.isEmpty()) marks.add(commonest(cells)); // the first board is a game's start
        char[] letters = new char[9];
        for (int i = 0; i < 9; i++) {
            int known = indexOf(marks, cells[i]);
            letters[i] = LETTERS.charAt(known < 0 ? marks.size() : known);
            if (known < 0) marks.add(cells[i]);
        }
        String board = new String(letters);
        if (grid.holder() instanceof String text) spelled.put(text, board);
        return board;
    }

    private static Object commonest(Object[] cells) {
        Object found = null;
        int most = 0;
        for (Object cell : cells) {
            int count = 0;
            for (Object other : cells) count += Values.alike(cell, other, 2) ? 1 : 0;
            if (count > most) {
                found = cell;
                most = count;
            }
        }
        return found;
    }
}
