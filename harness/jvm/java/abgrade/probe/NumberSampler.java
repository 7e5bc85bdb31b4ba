package abgrade.probe;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/** Runs main's first games and records the numbers in each call, to look for a bitboard in. */
final class NumberSampler implements Hooks.Watcher {
    private static final int CHOICES = 40;
    private static final int CALLS_PER_CHOICE = 40;
    private static final int MAX_SAMPLES = 5_000;

    private record Open(Call call, Json sample) {}

    private final LoadedProgram program;
    private final List<Json> samples = new ArrayList<>();
    private final Deque<Open> open = new ArrayDeque<>();
    private int choices;
    private int outermost; // the place of the open call that main made

    NumberSampler(LoadedProgram program) {
        this.program = program;
    }

    List<Json> run(int main, String[] args) {
        Hooks.watcher = this;
        Hooks.stepLimit = MainRun.STEPS_PER_CHOICE * CHOICES;
        watchOutermost();
        Console.mute();
        program.runMain(main, args);
        return samples;
    }

    private void watchOutermost() {
        for (int i = 0; i < Hooks.watched.length; i++) Hooks.watched[i] = program.role(i) != '-';
    }

    @Override
    public void enter(int method, Object receiver, Object[] arguments) {
        if (open.isEmpty()) {
            choices += program.role(method) == 'c' ? 1 : 0;
            if (choices > CHOICES || samples.size() > MAX_SAMPLES) throw new Stop("endless");
            outermost = samples.size();
        }
        Arrays.fill(Hooks.watched, samples.size() - outermost < CALLS_PER_CHOICE);
        Call call = new Call(method, receiver, arguments);
        Json sample = new Json()
                              .with("method", method)
                              .with("outermost", outermost)
                              .with("before", new Slots(call, null, program.statics).numbers());
        samples.add(sample);
        open.push(new Open(call, sample));
    }

    @Override
    public void leave(Object result, boolean failed) {
        Open top = open.pop();
        top.sample().with("after", new Slots(top.call(), result, program.statics).numbers());
        if (open.isEmpty()) watchOutermost();
    }
}
