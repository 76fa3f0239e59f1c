package sirocco.tools.profile;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import sirocco.render.frame.FrameMeter;

/**
 * The median milliseconds of each pass, by its name. Passes of one name are added up.
 *
 * @param waitedFor from the start of the pass on the CPU until the GPU has finished it
 * @param onGpu by the driver's timer
 */
record PassTimes(Map<String, Double> waitedFor, Map<String, Double> onGpu) {
    private static final int FRAMES = 9;

    /** Timing the passes slows a frame, so it draws frames of its own. */
    static PassTimes measure(Firefight fight, int framesPerSecond) {
        FrameMeter meter = fight.meter();
        List<String> names = meter.passes();
        List<Samples> waits = names.stream().map(name -> new Samples(FRAMES)).toList();
        List<Samples> gpu = names.stream().map(name -> new Samples(FRAMES)).toList();
        meter.timePasses(true);
        for (int frame = 0; frame < FRAMES; frame++) {
            fight.frame(framesPerSecond, true);
            for (int pass = 0; pass < names.size(); pass++) {
                waits.get(pass).add(meter.passNanos(pass));
                gpu.get(pass).add(meter.passGpuNanos(pass));
            }
        }
        return new PassTimes(medians(names, waits), medians(names, gpu));
    }

    private static Map<String, Double> medians(List<String> names, List<Samples> times) {
        Map<String, Double> medians = new LinkedHashMap<>();
        for (int pass = 0; pass < names.size(); pass++) {
            medians.merge(names.get(pass), Samples.millis(times.get(pass).median()), Double::sum);
        }
        return medians;
    }
}
