#include "core/synthetic/scene/forms.h"

namespace boxwright::synthetic {
namespace {

using enum PartKind;
using enum Coat;

constexpr Vec3 forward{1, 0, 0};
constexpr Vec3 down{0, 1, 0};
constexpr Vec3 sideways{0, 0, 1};

/// In the plane of symmetry: 0 is forward, and a quarter turn is down.
Vec3 heading(float angle) {
    return {std::cos(angle), std::sin(angle), 0};
}

std::array<Vec3, 3> axesOf(Vec3 radii, float angle = 0) {
    return {heading(angle) * radii.x, heading(angle + fullTurn / 4) * radii.y, sideways * radii.z};
}

Outline bumpy(float roughness, Traits& traits) {
    Outline outline;
    for (float order = 2; Vec2& harmonic : outline.harmonics) {
        harmonic = Vec2{traits.within(1), traits.within(1)} * (roughness / order++);
    }
    return outline;
}

/// Adds parts to a form. Each public method makes one kind of form.
class FormBuilder {
public:
    explicit FormBuilder(Traits& traits) : traits_(traits) { form_.parts.reserve(32); }

    Form creature() {
        form_.organic = true;
        form_.roll = traits_.chance(0.7) ? 0.45F : form_.roll;
        const float stance = (traits_.chance(0.3) ? -traits_.between(0.7F, 1.5F) : 0) + traits_.pose(0.2F);
        const float girth = traits_.between(0.22F, 0.75F);
        const Vec3 radii{1, girth, girth * traits_.between(0.4F, 1.4F)};
        const int body = add({Ellipsoid, Main, {}, axesOf(radii, stance), bumpy(0.15F, traits_)});
        if (traits_.chance(0.5)) {
            addMarkings(body, stance, radii, Second, 0.6F, traits_.between(0, 1.2F));
        }
        if (traits_.chance(0.75)) {
            addHead(heading(stance) * 0.7F, girth);
        } else {
            addMarkings(body, stance, radii, Dark, 0.09F, 0.2F, 0.75F);
        }
        for (int pair = 0, pairs = traits_.chance(0.65) ? traits_.count(1, 3) : 0; pair < pairs; ++pair) {
            addLegs(heading(stance) * (-0.55F + 1.15F * static_cast<float>(pair) / std::max(1, pairs - 1)),
                    girth);
        }
        for (int fins = traits_.chance(0.55) ? traits_.count(1, 3) : 0; fins > 0; --fins) {
            addFins(stance, girth);
        }
        const Vec3 rump = heading(stance) * -0.85F;
        if (traits_.chance(0.45)) {
            addChain(rump, stance + fullTurn / 2 + traits_.within(0.8F), 3, traits_.between(0.15F, 0.5F),
                     girth * traits_.scale(0.1F, 0.6F), 0.5F, anyCoat());
        } else if (traits_.chance(0.7)) {
            const Vec3 size{traits_.between(0.3F, 0.6F), traits_.between(0.3F, 0.8F), 1};
            add({Plate, anyCoat(), rump * 1.3F, axesOf(size, stance + traits_.pose(0.3F)), {.corners = 3}});
        }
        addFur(0.5);
        return std::move(form_);
    }

    Form machine() {
        form_.roll = traits_.chance(0.6) ? 0.2F : form_.roll;
        form_.pitch = traits_.between(0.3F, 1.5F);
        Vec3 radii{traits_.scale(0.35F, 1), traits_.scale(0.2F, 1), traits_.scale(0.2F, 0.8F)};
        const Vec3 base = radii;
        Vec3 centre;
        for (int block = 0, blocks = traits_.count(1, 3); block < blocks; ++block) {
            const Coat coat = block == 0 ? Main : anyCoat();
            if (traits_.chance(0.35)) {
                add({Cylinder, coat, centre, {down * radii.y, forward * radii.x, sideways * radii.x}});
            } else if (const int cuboid = add({Cuboid, coat, centre, axesOf(radii)}); traits_.chance(0.7)) {
                addWindows(cuboid, centre, radii);
            }
            const Vec3 next{radii.x * traits_.between(0.3F, 1.1F), radii.y * traits_.scale(0.25F, 1.3F),
                            radii.z * traits_.between(0.4F, 1)};
            const float shift = traits_.chance(0.5) ? traits_.within(radii.x - next.x) : 0;
            centre = centre + Vec3{shift, -radii.y - next.y, 0};
            radii = next;
        }
        if (traits_.chance(0.55)) {
            addWheelsOrFeet(base);
        }
        for (int rods = traits_.count(-1, 2); rods > 0; --rods) {
            const float angle = fullTurn / 4 * static_cast<float>(traits_.count(2, 4));
            addChain({base.x * heading(angle).x, base.y * heading(angle).y, 0}, angle, traits_.count(1, 3),
                     traits_.between(0.2F, 0.7F), traits_.scale(0.02F, 0.12F), 0.1F, anyCoat());
        }
        return std::move(form_);
    }

    /// Petals, arms or hanging tentacles around a centre.
    Form flower() {
        form_.organic = traits_.chance(0.7);
        form_.yaw = form_.pitch = 1;
        const float core = traits_.between(0.15F, 0.6F);
        const bool hanging = traits_.chance(0.35);
        add({Ellipsoid, anyCoat(), sideways * 0.1F,
             axesOf({core, core * (hanging ? 0.7F : 1), core * 0.7F})});
        const int arms = traits_.count(3, 8);
        const float reach = traits_.between(0.3F, 0.6F);
        const float width = traits_.scale(0.1F, 1) * (hanging ? 0.12F : 0.3F);
        const bool petals = !hanging && traits_.chance(0.45);
        for (int arm = 0; arm < arms; ++arm) {
            const float share =
                (static_cast<float>(arm) + 0.5F + traits_.pose(0.15F)) / static_cast<float>(arms);
            if (petals) {
                add({Plate, Main, heading(share * fullTurn) * (core + 0.7F * reach),
                     axesOf({reach, width + 0.06F, 1}, share * fullTurn)});
            } else if (hanging) {
                addChain(forward * (core * (1.4F * share - 0.7F)), fullTurn / 4, 2, 1.3F * reach, width,
                         0.25F, Main);
            } else {
                addChain({}, share * fullTurn, 2, reach, width, 0.25F, Main);
            }
        }
        form_.opacity = traits_.chance(0.3) ? traits_.between(0.5F, 0.9F) : 1;
        return std::move(form_);
    }

    /// Something flat with things on it: a sign, a leaf, a cell, a coin.
    Form sign() {
        form_.yaw = form_.pitch = traits_.between(0.1F, 0.9F);
        form_.roll = traits_.chance(0.4) ? 0.25F : form_.roll;
        form_.roundness = traits_.chance(0.5) ? traits_.within(0.8F) : 0;
        const float height = traits_.chance(0.5) ? 1 : traits_.scale(0.25F, 1);
        const int plate = add(
            {traits_.chance(0.3) ? Panel : Plate, Main, {}, axesOf({1, height, 1}), randomOutline(traits_)});
        const float wander = traits_.chance(0.5) ? 0.25F : 0;
        for (int marks = traits_.count(0, 5); marks > 0; --marks) {
            const Vec3 place{traits_.within(0.35F) + traits_.pose(wander),
                             height * (traits_.within(0.35F) + traits_.pose(wander)), 0};
            const Vec3 size{traits_.scale(0.12F, 0.5F), height * traits_.scale(0.08F, 0.5F), 1};
            add({traits_.chance(0.4) ? Panel : Plate, traits_.chance(0.3) ? Dark : otherCoat(), place,
                 axesOf(size, traits_.pose(10 * wander)), randomOutline(traits_), plate});
        }
        form_.opacity = traits_.chance(0.3) ? traits_.between(0.5F, 0.9F) : 1;
        form_.softness = traits_.chance(0.3) ? traits_.between(0.02F, 0.12F) : 0;
        return std::move(form_);
    }

    /// Fruit, stones, eggs, or a bunch of them.
    Form lump() {
        form_.organic = traits_.chance(0.6);
        form_.roundness = traits_.between(0.4F, 1);
        const float roughness = traits_.scale(0.02F, 0.3F);
        for (int index = 0, count = traits_.chance(0.5) ? 1 : traits_.count(2, 6); index < count; ++index) {
            const float size = index == 0 ? 1 : traits_.between(0.3F, 0.9F);
            const Vec3 radii = Vec3{1, traits_.between(0.5F, 1), traits_.between(0.5F, 1)} * size;
            const Vec3 place{traits_.within(1), traits_.within(1), traits_.within(0.7F)};
            const int part = add({Ellipsoid, index == 0 ? Main : anyCoat(), index == 0 ? Vec3{} : place,
                                  axesOf(radii), bumpy(roughness, traits_)});
            if (index == 0 && traits_.chance(0.4)) {
                addMarkings(part, 0, radii, otherCoat(), traits_.between(0.2F, 0.6F), 0);
            }
        }
        addFur(0.3);
        return std::move(form_);
    }

    /// A worm, a twig, a crack or a written character.
    Form stroke() {
        form_.organic = true;
        form_.yaw = form_.pitch = 0.6F;
        form_.roundness = traits_.chance(0.5) ? 1 : 0;
        form_.stain = form_.roundness == 0;
        const float radius = traits_.scale(0.04F, 0.4F);
        const float bend = traits_.scale(0.05F, 0.7F);
        addChain({}, 0, traits_.count(2, 5), 0.7F, radius, bend, Main);
        for (int branches = traits_.count(-1, 3); branches > 0; --branches) {
            const Vec3 fork = form_.parts.at(traits_.count(0, 1)).centre;
            addChain(fork, traits_.angle(), 2, traits_.between(0.2F, 0.7F), radius * 0.8F, bend, anyCoat());
        }
        addFur(0.3);
        return std::move(form_);
    }

    /// A region that only its texture or tone sets apart, or a swarm of specks.
    Form stain() {
        form_.stain = true;
        form_.yaw = form_.pitch = 0.7F;
        form_.roll = traits_.chance(0.5) ? 0.15F : form_.roll;
        form_.roundness = 0;
        form_.opacity = traits_.between(0.45F, 0.95F);
        const float aspect = traits_.scale(0.35F, 2.8F) * std::exp(traits_.pose(0.4F));
        const Vec3 radii{aspect, 1 / aspect, 1};
        const float narrow = std::min(aspect * aspect, 1 / (aspect * aspect));
        if (traits_.chance(0.6)) {
            add({Plate, Main, {}, axesOf(radii), bumpy(0.25F, traits_)});
            form_.softness = narrow * traits_.between(0.08F, 0.5F);
            form_.fraying = narrow * traits_.between(0.1F, 0.45F);
            form_.frayWavelength = traits_.scale(0.08F, 0.5F);
            return std::move(form_);
        }
        const Vec3 speck = Vec3{traits_.scale(1, 4), 1, 1} * traits_.scale(0.04F, 0.14F);
        const float lean = traits_.angle();
        for (int specks = traits_.count(8, 28); specks > 0; --specks) {
            const Vec3 place{traits_.pose(radii.x), traits_.pose(radii.y), 0};
            const float size = 1 + traits_.pose(0.5F);
            add({Plate, Main, place, axesOf(speck * size, lean + traits_.pose(0.3F))});
        }
        form_.softness = traits_.scale(0.01F, 0.06F);
        form_.fraying = 0.03F;
        return std::move(form_);
    }

private:
    int add(const Part& part) {
        form_.parts.push_back(part);
        return static_cast<int>(form_.parts.size()) - 1;
    }

    /// Adds a part and its mirror image in the plane of symmetry.
    void addPair(Part part) {
        add(part);
        part.centre.z *= -1;
        for (Vec3& axis : part.axes) {
            axis.z *= -1;
        }
        add(part);
    }

    void addLimb(Vec3 from, Vec3 to, float fromRadius, float toRadius, Coat coat) {
        add({Limb, coat, (from + to) * 0.5F, {(to - from) * 0.5F, Vec3{fromRadius, toRadius}}});
    }

    Coat otherCoat() { return traits_.chance(0.6) ? Second : Accent; }
    Coat anyCoat() { return traits_.chance(0.6) ? Main : otherCoat(); }

    void addChain(Vec3 from, float angle, int links, float step, float radius, float bend, Coat coat) {
        const float curl = traits_.within(bend);
        const float taper = traits_.between(0.55F, 1.05F);
        for (int link = 0; link < links; ++link) {
            angle += curl + traits_.pose(bend);
            const Vec3 to = from + (heading(angle) + sideways * traits_.pose(bend)) * step;
            addLimb(from, to, radius, radius * taper, coat);
            from = to;
            radius *= taper;
        }
    }

    /// A patch on each side of an ellipsoid, `below` and `ahead` of its middle as shares of its radii.
    void addMarkings(int host, float angle, Vec3 radii, Coat coat, float size, float below, float ahead = 0) {
        const Vec3 normal = normalized(heading(angle) * ahead + heading(angle + fullTurn / 4) * below +
                                       sideways * (1 - 0.5F * ahead));
        const std::array axes = axesOf(radii, angle);
        Vec3 place = form_.parts.at(host).centre;
        for (const Vec3 axis : axes) {
            place = place + axis * (0.8F * dot(normal, normalized(axis)));
        }
        const auto tangent = [&](Vec3 axis) { return (axis - normal * (0.7F * dot(axis, normal))) * size; };
        addPair(
            {Plate, coat, place, {tangent(axes[0]), tangent(axes[1]), normal}, bumpy(0.2F, traits_), host});
    }

    void addHead(Vec3 shoulder, float girth) {
        const float size = std::max(0.2F, girth * traits_.between(0.5F, 1.05F));
        const float raised = -traits_.between(0.1F, 1.3F) + traits_.pose(0.5F);
        const Vec3 centre =
            shoulder + heading(raised) * traits_.scale(0.3F, 1) + sideways * traits_.pose(0.25F);
        addLimb(shoulder, centre, size * traits_.between(0.4F, 1), size * 0.5F, Main);
        const float nod = traits_.pose(0.5F);
        const Vec3 radii = Vec3{traits_.between(0.9F, 1.3F), 1, 1} * size;
        const int head = add({Ellipsoid, anyCoat(), centre, axesOf(radii, nod)});
        if (traits_.chance(0.5)) {
            addMarkings(head, nod, radii, otherCoat(), traits_.between(0.35F, 0.65F), traits_.within(0.4F),
                        0.8F);
        }
        addMarkings(head, nod, radii, Dark, traits_.between(0.12F, 0.25F), -0.2F, 0.9F);
        if (traits_.chance(0.7)) {
            addLimb(centre + heading(nod + 0.3F) * (0.8F * size),
                    centre + heading(nod + 0.3F) * (size * traits_.between(1.3F, 2.4F)), 0.45F * size,
                    size * traits_.between(0.03F, 0.35F), anyCoat());
        }
        if (traits_.chance(0.55)) {
            const float tall = size * traits_.between(0.35F, 0.9F);
            addPair({Plate,
                     anyCoat(),
                     centre + Vec3{-0.2F * size, -0.7F * size - 0.4F * tall, 0.6F * size},
                     {Vec3{0, -1, 0.4F} * tall, Vec3{-0.6F, 0.2F, 0.8F} * (0.45F * size), forward},
                     {.corners = traits_.chance(0.5) ? 3 : 0}});
        }
    }

    void addLegs(Vec3 spine, float girth) {
        const float step = traits_.between(0.25F, 0.75F);
        const float radius = girth * traits_.scale(0.1F, 0.55F);
        const float splay = traits_.chance(0.3) ? traits_.between(0.3F, 1.3F) : 0.05F;
        const Coat coat = anyCoat();
        for (const float side : {-1.0F, 1.0F}) {
            const Vec3 hip = spine + Vec3{0, 0.4F * girth, 0.5F * side * girth};
            const Vec3 knee =
                hip + (heading(fullTurn / 4 + traits_.pose(0.6F)) + sideways * (side * splay)) * step;
            const Vec3 foot = knee + heading(fullTurn / 4 + traits_.pose(0.6F)) * step;
            addLimb(hip, knee, radius, 0.7F * radius, Main);
            addLimb(knee, foot, 0.7F * radius, 0.55F * radius, coat);
        }
    }

    /// A fin on the back, or a pair of fins or wings.
    void addFins(float stance, float girth) {
        const Vec3 root = heading(stance) * traits_.within(0.5F);
        const float span = traits_.scale(0.25F, 0.9F);
        const Vec3 chord = heading(stance) * traits_.between(0.2F, 0.6F);
        const bool paired = traits_.chance(0.6);
        const float droop = paired ? traits_.within(0.7F) + traits_.pose(0.5F) : -fullTurn / 4;
        const Vec3 out = sideways * std::cos(droop) + heading(stance + fullTurn / 4) * std::sin(droop) -
                         heading(stance) * traits_.between(0, 0.7F);
        const Part fin{Plate,
                       anyCoat(),
                       root + out * (0.7F * girth + 0.3F * span),
                       {out * span, chord, down},
                       {.corners = traits_.chance(0.6) ? 3 : 0}};
        if (paired) {
            addPair(fin);
        } else {
            add(fin);
        }
    }

    /// A row of panels on both long sides of a cuboid, and one on its front.
    void addWindows(int host, Vec3 centre, Vec3 radii) {
        const Coat coat = traits_.chance(0.5) ? Dark : otherCoat();
        const PartKind kind = traits_.chance(0.7) ? Panel : Plate;
        const int count = traits_.count(1, 4);
        const float fill = traits_.between(0.4F, 0.88F);
        const Vec3 up = down * (radii.y * traits_.between(0.2F, 0.7F));
        const Vec3 middle = centre + down * (radii.y * traits_.within(0.25F));
        const float pitch = radii.x / static_cast<float>(count);
        for (int index = 0; index < count; ++index) {
            const Vec3 place{pitch * static_cast<float>(2 * index + 1) - radii.x, 0, radii.z};
            addPair({kind, coat, middle + place, {forward * (pitch * fill), up, sideways}, {}, host});
        }
        add({kind, coat, middle + forward * radii.x, {sideways * (radii.z * fill), up, forward}, {}, host});
    }

    void addWheelsOrFeet(Vec3 base) {
        const bool wheels = traits_.chance(0.6);
        const float size = base.x * traits_.between(0.18F, 0.4F);
        for (const float end : {-0.7F, 0.7F}) {
            const Vec3 corner{end * base.x, base.y, base.z};
            addPair(
                wheels ? Part{Cylinder, Dark, corner, {sideways * (0.3F * size), forward * size, down * size}}
                       : Part{Cuboid, Second, corner + Vec3{0, 2 * size, -0.1F},
                              axesOf({0.2F * size, 2 * size, 0.2F * size})});
        }
    }

    void addFur(double chance) {
        if (traits_.chance(chance)) {
            form_.fraying = traits_.scale(0.012F, 0.05F);
            form_.frayWavelength = form_.fraying * traits_.between(0.8F, 3);
        }
    }

    Traits& traits_;
    Form form_;
};

} // namespace

Form randomForm(int family, Traits& traits) {
    constexpr std::array kinds{
        &FormBuilder::creature, &FormBuilder::machine, &FormBuilder::sign,     &FormBuilder::creature,
        &FormBuilder::stain,    &FormBuilder::lump,    &FormBuilder::creature, &FormBuilder::flower,
        &FormBuilder::machine,  &FormBuilder::stroke,  &FormBuilder::creature, &FormBuilder::sign,
        &FormBuilder::stain,    &FormBuilder::machine, &FormBuilder::creature, &FormBuilder::lump};
    FormBuilder builder(traits);
    return (builder.*kinds.at(family % kinds.size()))();
}

Outline randomOutline(Traits& traits) {
    Outline outline = bumpy(traits.chance(0.5) ? traits.scale(0.05F, 0.45F) : 0, traits);
    outline.corners = traits.chance(0.3) ? traits.count(3, 8) : 0;
    if (traits.chance(0.2)) {
        outline.lobes = traits.count(4, 14);
        outline.lobeDepth = traits.between(0.08F, 0.45F);
    }
    outline.hole = traits.chance(0.15) ? traits.between(0.25F, 0.8F) : 0;
    return outline;
}

} // namespace boxwright::synthetic
