package sirocco.audio.music;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sirocco.audio.synth.Clip;
import sirocco.audio.synth.Synth;
import sirocco.audio.synth.Wave;

/** Plays a piece once into a stereo loop. {@code music.json} explains the notation. */
public final class Performance {
    private static final int BEATS_A_BAR = 4;
    private static final String SEMITONES = "C D EF G A B";
    private static final double C0_HERTZ = 16.3516;
    private static final double SOFT_DECIBELS = -7;

    /** No player is exact: the milliseconds by which a note may be late, and the decibels by which it may be faint. */
    private static final double LATE = 9;

    private static final double FAINT = 2;

    /** Each note is made in so many takes, so that its repeats differ. */
    private static final int TAKES = 2;

    private static final double HALL_DECAY = 380;
    private static final double HALL_DECIBELS = -3;
    private static final double RINGS_ON = 3000;

    private final Synth synth;
    private final double barLength;
    private final Wave left;
    private final Wave right;
    private final Map<Take, Wave> takes = new HashMap<>();

    private record Note(String name, double start, double length) {}

    private record Take(Instrument instrument, int semitones, int length, int number) {}

    private Performance(Synth synth, Scores.Piece piece) {
        this.synth = synth;
        barLength = BEATS_A_BAR * 60_000.0 / piece.tempo();
        left = synth.silence(piece.bars() * barLength + RINGS_ON);
        right = left.copy();
    }

    public static Clip of(Synth synth, Scores.Piece piece) {
        Performance performance = new Performance(synth, piece);
        for (Scores.Part part : piece.parts()) {
            performance.read(part, piece.bars()).forEach(note -> performance.play(part, note));
        }
        double length = piece.bars() * performance.barLength;
        return Clip.endless(
                performance.left.hall(1, HALL_DECAY, HALL_DECIBELS).wrap(length),
                performance.right.hall(1.07, HALL_DECAY, HALL_DECIBELS).wrap(length));
    }

    private List<Note> read(Scores.Part part, int bars) {
        List<Note> notes = new ArrayList<>();
        for (int bar = 0; bar < bars; bar++) {
            String[] steps = part.bars().get(bar % part.bars().size()).split(" +");
            double step = barLength / steps.length;
            for (int i = 0; i < steps.length; i++) {
                if (steps[i].equals("-")) {
                    Note held = notes.remove(notes.size() - 1);
                    notes.add(new Note(held.name, held.start, held.length + step));
                } else if (!steps[i].equals(".")) {
                    notes.add(new Note(steps[i], bar * barLength + i * step, step));
                }
            }
        }
        return notes;
    }

    private void play(Scores.Part part, Note note) {
        Take take = new Take(
                part.instrument(), semitones(note.name), (int) Math.round(note.length), (int) synth.any(0, TAKES));
        Wave wave = takes.computeIfAbsent(take, this::record);
        double start = note.start + synth.any(0, LATE);
        double level =
                part.level() - synth.any(0, FAINT) + (Character.isLowerCase(note.name.charAt(0)) ? SOFT_DECIBELS : 0);
        left.layer(start, level - part.pan() / 2.0, wave);
        right.layer(start, level + part.pan() / 2.0, wave);
    }

    private Wave record(Take take) {
        return take.instrument.play(synth, C0_HERTZ * StrictMath.pow(2, take.semitones / 12.0), take.length);
    }

    /** Above the lowest C, of a name such as {@code Eb3} or {@code f#4}. */
    private static int semitones(String name) {
        int accidental = name.length() < 3 ? 0 : name.charAt(1) == '#' ? 1 : -1;
        int octave = name.charAt(name.length() - 1) - '0';
        return 12 * octave + SEMITONES.indexOf(Character.toUpperCase(name.charAt(0))) + accidental;
    }
}
