package sirocco.render.street;

import java.util.List;

/** A model that is drawn many times. */
public record Prop(String name, List<DetailLevel> details, List<Instance> instances) {}
