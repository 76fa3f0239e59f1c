package sirocco.render.frame;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import sirocco.render.gl.Framebuffer;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.Texture;

/** The textures behind some targets. They are shared under the targets' sampler names. */
final class Targets {
    private static final List<Target> ALL = List.of(Target.values());

    private final Gpu gpu;
    private final Set<Target> used;
    private final Texture[][] textures = new Texture[Target.values().length][];

    /** For each target, which of its textures was written last. */
    private final int[] current = new int[Target.values().length];

    Targets(Gpu gpu, Set<Target> used) {
        this.gpu = gpu;
        this.used = used;
    }

    /** Makes, in a scope, the textures of the targets of one size. They start out black. */
    void make(Gpu scope, Target.Size size, int width, int height) {
        for (Target target : used) {
            if (target.size == size) {
                Texture[] made = new Texture[target.isTwin() ? 2 : 1];
                Arrays.setAll(made, i -> scope.texture(target.format, Math.max(1, width), Math.max(1, height)));
                try (Gpu brief = scope.scope()) {
                    Arrays.stream(made)
                            .forEach(texture -> brief.framebuffer(texture).clear(0, 0, 0, 0));
                }
                textures[target.ordinal()] = made;
                gpu.share(target.sampler, latest(target));
            }
        }
    }

    /** Makes these the textures that passes sample, where another set has the same targets. */
    void share(Target.Size size) {
        for (int i = 0; i < ALL.size(); i++) {
            if (ALL.get(i).size == size && used.contains(ALL.get(i))) {
                gpu.share(ALL.get(i).sampler, latest(ALL.get(i)));
            }
        }
    }

    Texture latest(Target target) {
        return textures[target.ordinal()][current[target.ordinal()]];
    }

    /** A framebuffer on these outputs for each state that their twins can be in, in the order of {@link #state}. */
    List<Framebuffer> framebuffers(Gpu scope, List<Target> outputs) {
        List<Target> twins = outputs.stream().filter(Target::isTwin).toList();
        return IntStream.range(0, outputs.isEmpty() ? 0 : 1 << twins.size())
                .mapToObj(state -> scope.framebuffer(outputs.stream()
                        .map(target ->
                                textures[target.ordinal()][target.isTwin() ? (~state >> twins.indexOf(target)) & 1 : 0])
                        .toArray(Texture[]::new)))
                .toList();
    }

    int state(List<Target> twins) {
        int state = 0;
        for (int i = 0; i < twins.size(); i++) {
            state |= current[twins.get(i).ordinal()] << i;
        }
        return state;
    }

    /** Makes what was just written to these twins the textures that later passes sample. */
    void swap(List<Target> twins) {
        for (int i = 0; i < twins.size(); i++) {
            Target twin = twins.get(i);
            current[twin.ordinal()] ^= 1;
            gpu.share(twin.sampler, latest(twin));
        }
    }
}
