package abgrade.probe;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Obeys harness.jvm.probe: one command a line, its fields parted by tabs, and JSON in reply.
 *
 * <p>The real standard streams are taken before any student code is loaded, and stay private.
 */
public final class Probe {
    private final BufferedReader commands =
            new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    private final PrintStream replies = System.out;
    private final Map<String, byte[]> code = new LinkedHashMap<>();
    private final List<EntryPoint> entries = new ArrayList<>();
    private LoadedProgram.Plan plan;
    private LoadedProgram program;
    private String[] bitboards;
    private boolean inputEnded;

    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        Probe probe = new Probe();
        for (String line; (line = probe.commands.readLine()) != null;) {
            probe.obey(line.split("\t", -1));
        }
    }

    private void obey(String[] fields) throws ReflectiveOperationException {
        switch (fields[0]) {
            case "begin" -> begin(Boolean.parseBoolean(fields[1]), Boolean.parseBoolean(fields[2]));
            case "class" -> code.put(fields[1], Base64.getDecoder().decode(fields[2]));
            case "plan" ->
                plan = new LoadedProgram.Plan(fields[1], numbers(fields[2]),
                        Integer.parseInt(fields[3]), Integer.parseInt(fields[4]), words(fields[5]),
                        words(fields[6]), words(fields[7]), Set.copyOf(words(fields[8])),
                        Set.copyOf(words(fields[9])), numbers(fields[10]));
            case "edit" -> Hooks.tryEdit(Integer.parseInt(fields[1]));
            case "limit" -> {
                Hooks.mainEvents = Integer.parseInt(fields[1]);
                Hooks.mainDepth = Integer.parseInt(fields[2]);
            }
            case "bitboards" -> bitboards = fields;
            case "load" -> load();
            case "main", "sample" -> reply(runMain(fields));
            case "entries" -> reply(describeEntries());
            case "imitate" -> reply(imitate(fields));
            case "ask" -> reply(ask(fields));
            case "misrecalled" -> reply(Repeats.misrecalled);
            default -> throw new IllegalArgumentException(fields[0]);
        }
    }

    /** Forgets the program that was last in this JVM. */
    private void begin(boolean patient, boolean recalls) {
        code.clear();
        bitboards = null;
        Hooks.forgetEdits();
        Hooks.patient = patient;
        Repeats.enabled = recalls;
        Repeats.misrecalled = false;
    }

    private void load() throws ReflectiveOperationException {
        Hooks.reset(plan.roles().length(), plan.switches());
        Hooks.stepLimit = MainRun.STEPS_PER_CHOICE;
        SeededRandom.reset();
        Console.reset();
        MainState.reset(plan.variables());
        entries.clear();
        program = new LoadedProgram(code, plan);
        if (bitboards != null) {
            long[] weights = words(bitboards[1]).stream().mapToLong(Long::parseLong).toArray();
            long mask = Long.parseLong(bitboards[2]);
            program.boards = new BitBoards(program.statics, weights, mask, words(bitboards[3]));
        }
    }

    /** Fields: main's number, then its arguments. */
    private Json runMain(String[] fields) {
        int main = Integer.parseInt(fields[1]);
        String[] args = Arrays.copyOfRange(fields, 2, fields.length);
        Console.typist = this::askGrader;
        inputEnded = false;
        Json run = fields[0].equals("main")
                ? new MainRun(program, entries).run(main, args)
                : new Json().with("samples", new NumberSampler(program).run(main, args));
        Console.typist = prompt -> null;
        return run.with("input_ended", inputEnded);
    }

    private String askGrader(String prompt) {
        // Asked again by a runaway recursion, the stack could overflow halfway through a reply.
        if (inputEnded) return null;
        reply(new Json().with("prompt", prompt));
        try {
            String answer = commands.readLine();
            inputEnded = answer == null || answer.isEmpty();
            return inputEnded ? null : answer;
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private Object describeEntries() {
        List<Object> described = new ArrayList<>();
        for (EntryPoint entry : entries) described.add(entry.describe());
        return described;
    }

    /** Fields: chooser, receiver's class, model or -1, arguments. Gives its number, or null. */
    private Integer imitate(String[] fields) {
        EntryPoint entry = new EntryPoint(program, Integer.parseInt(fields[1]));
        int model = Integer.parseInt(fields[3]);
        Hooks.watched = new boolean[Hooks.calls.length];
        try {
            entry.imitate(model < 0 ? null : entries.get(model),
                    program.receiverClass(fields[2], entry.chooser), words(fields[4]));
        } catch (ReflectiveOperationException | RuntimeException | LinkageError unbuildable) {
            return null;
        }
        entries.add(entry);
        return entries.size() - 1;
    }

    /** Fields: entry, mode, depth or "", counted methods, boards, each switch's value or "". */
    private Object ask(String[] fields) {
        Hooks.forcedDepth = fields[3].isEmpty() ? Hooks.NO_DEPTH : Integer.parseInt(fields[3]);
        for (int i = 0; i < Hooks.forced.length; i++) {
            Hooks.forced[i] = fields[6 + i].isEmpty() ? null : fields[6 + i];
        }
        EntryPoint entry = entries.get(Integer.parseInt(fields[1]));
        return new PositionRun(program, entry, fields[2])
                .ask(fields[5].split(" "), numbers(fields[4]));
    }

    private void reply(Object value) {
        byte[] line = Json.write(new StringBuilder(), value)
                              .append('\n')
                              .toString()
                              .getBytes(StandardCharsets.UTF_8);
        replies.write(line, 0, line.length);
        replies.flush();
    }

    private static List<String> words(String field) {
        return field.isEmpty() ? List.of() : List.of(field.split(" "));
    }

    private static int[] numbers(String field) {
        List<String> words = words(field);
        int[] numbers = new int[words.size()];
        for (int i = 0; i < numbers.length; i++) numbers[i] = Integer.parseInt(words.get(i));
        return numbers;
    }
}
