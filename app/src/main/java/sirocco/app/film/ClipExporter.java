package sirocco.app.film;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import sirocco.app.system.BackgroundThread;
import sirocco.app.system.Home;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Preset;
import sirocco.core.loop.Time;
import sirocco.core.registry.Context;
import sirocco.core.registry.Subsystem;
import sirocco.core.session.ChatLine;
import sirocco.core.session.ClipOrder;
import sirocco.core.session.ClipProgress;
import sirocco.core.vocabulary.Topics;

/** Has a second process film what the viewer asks for, one clip at a time, and reports how far it is. */
public final class ClipExporter implements Subsystem {
    private final EventBus bus;
    private final Home home;
    private final Supplier<Optional<Path>> replay;
    private final Supplier<Preset> preset;
    private final Function<List<String>, List<String>> command;
    private @Nullable Export running;

    /** The process, as the thread that reads its output has last seen it. */
    private static final class Export {
        final Path file;
        volatile float done;
        volatile boolean cancelled;
        volatile @Nullable ChatLine outcome;

        Export(Path file) {
            this.file = file;
        }

        /** Closing its output is what stops the process, which then removes what it has made. */
        void run(List<String> words) {
            String last = "";
            try {
                Process film =
                        new ProcessBuilder(words).redirectErrorStream(true).start();
                try (BufferedReader lines = film.inputReader()) {
                    for (String line = lines.readLine(); line != null && !cancelled; line = lines.readLine()) {
                        last = line;
                        if (line.startsWith(FilmCommand.PROGRESS)) {
                            String[] counts = line.substring(FilmCommand.PROGRESS.length())
                                    .split("/");
                            done = Float.parseFloat(counts[0]) / Float.parseFloat(counts[1]);
                        }
                    }
                }
                boolean saved = film.onExit().join().exitValue() == 0;
                outcome = saved
                        ? ChatLine.notice("Saved " + file)
                        : cancelled ? ChatLine.notice("The clip was not saved.") : ChatLine.warning(last);
            } catch (IOException e) {
                outcome = ChatLine.warning(
                        "Cannot start a second copy of the game to draw the clip. Use the film command.");
            }
        }
    }

    /** @param command turns the game's arguments into a command that runs it */
    public ClipExporter(
            EventBus bus,
            Home home,
            Supplier<Optional<Path>> replay,
            Supplier<Preset> preset,
            Function<List<String>, List<String>> command) {
        this.bus = bus;
        this.home = home;
        this.replay = replay;
        this.preset = preset;
        this.command = command;
    }

    @Override
    public String id() {
        return "clips";
    }

    @Override
    public void start(Context context) {
        context.on(Topics.CLIP_ORDER, order -> replay.get().ifPresent(file -> export(file, order)));
        context.answer(Topics.CLIP_PROGRESS, this::report);
    }

    @Override
    public void update(Time time) {
        ChatLine outcome = running == null ? null : running.outcome;
        if (outcome != null) {
            running = null;
            bus.emit(Topics.SESSION_CHAT, outcome);
        }
    }

    private void report(ClipProgress progress) {
        progress.running = running != null;
        if (running != null) {
            running.cancelled |= progress.cancel;
            progress.done = running.done;
        }
    }

    private void export(Path source, ClipOrder order) {
        if (running != null) {
            return;
        }
        Export export =
                new Export(home.clips().resolve(Home.stamped("clip", "mp4")).toAbsolutePath());
        List<String> words =
                new ArrayList<>(List.of("film", source.toAbsolutePath().toString(), "--progress", "--fps=60"));
        words.addAll(List.of("--from=" + order.from(), "--to=" + order.to(), "--player=" + order.player()));
        words.addAll(List.of("--camera=" + (order.chase() ? "chase" : "eyes"), "--preset=" + preset.get()));
        words.addAll(
                List.of("--hud=" + order.hud(), "--cache=" + home.cache().toAbsolutePath(), "--out=" + export.file));
        running = export;
        BackgroundThread.factory("clip")
                .newThread(() -> export.run(command.apply(words)))
                .start();
    }
}
