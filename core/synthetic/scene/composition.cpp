#include "core/synthetic/scene/composition.h"

#include "core/synthetic/scene/backdrop.h"
#include "core/synthetic/scene/camera.h"
#include "core/synthetic/scene/materials.h"
#include "core/synthetic/scene/projection.h"

#include <optional>

namespace boxwright::synthetic {
namespace {

constexpr int maxObjects = 40;

/// One for each Coat.
using Coats = std::array<Material, 4>;

Coats coatsOf(int family, Random member) {
    Traits traits(Random{2, static_cast<std::uint64_t>(family)}, member, 0.1F);
    // A third of the families come in any colour, so that texture alone must tell them apart.
    Traits unrelated(Random{member.next()});
    const Rgb main = randomColour(family % 3 == 0 ? unrelated : traits);
    return {randomMaterial(main, traits), randomMaterial(colourNear(main, 1, traits), traits),
            randomMaterial(randomColour(traits), traits), plainMaterial(grey(traits.between(0.03F, 0.2F)))};
}

/// The objects of one kind in a scene.
struct Species {
    int form = 0;
    int material = 0;
    float size = 0;
};

class Composer {
public:
    Composer(Canvas& canvas, Random random)
        : canvas_(canvas),
          random_(random),
          traits_(Random{random_.next()}),
          side_(static_cast<float>(canvas.side())) {}

    std::vector<Instance> compose() && {
        // Scenes of large objects are the commoner, because each holds so few.
        const float size =
            side_ * (traits_.chance(0.45) ? traits_.scale(0.3F, 1) : traits_.scale(0.05F, 0.35F));
        std::vector<Species> species(traits_.count(1, 5));
        for (Species& one : species) {
            one = {random_.index(formFamilyCount), random_.index(materialFamilyCount),
                   size * traits_.scale(0.65F, 1.4F)};
        }
        const bool camouflaged = traits_.chance(0.2);
        const Rgb tone = camouflaged ? colourNear(coatsOf(species[0].material, fork())[0].base, 0.5F, traits_)
                                     : randomColour(traits_);
        camera_ = randomCamera(canvas_.side(), tone, traits_);
        shadow_ = traits_.chance(0.5) ? traits_.between(0.15F, 0.6F) : 0;
        fog_ = traits_.chance(0.25) ? traits_.between(0.2F, 0.7F) : 0;
        defocus_ = traits_.chance(0.25) ? traits_.between(0.5F, 2.5F) : 0;

        paintBackdrop(canvas_, tone, traits_);
        const float crowding = traits_.scale(0.06F, 1.6F) * side_ * side_ / (size * size);
        const int count = std::clamp(static_cast<int>(crowding + traits_.between(0.5F, 2)), 1, maxObjects);
        if (count >= 4 && traits_.chance(0.1)) {
            paintRows(species, count, size);
        } else {
            paintScattered(species, count);
        }
        paintForeground(canvas_, tone, traits_);
        canvas_.photograph(camera_);
        return std::move(instances_);
    }

private:
    Random fork() { return Random{random_.next()}; }

    /// From far and small to near and large.
    void paintScattered(const std::vector<Species>& species, int count) {
        const float depthRange = traits_.between(0.1F, 0.9F);
        const float overlap = traits_.between(0.05F, 0.6F);
        const bool flock = traits_.chance(0.3);
        for (int index = 0; index < count; ++index) {
            const Species& one = species.at(random_.index(static_cast<int>(species.size())));
            const float distance =
                1 - (static_cast<float>(index) + traits_.between(0, 1)) / static_cast<float>(count);
            const float size =
                std::clamp(one.size * std::exp(depthRange * (1 - 2 * distance)), 7.0F, 1.25F * side_);
            if (const std::optional<Vec2> centre = findRoom(size, overlap, flock)) {
                paintObject(one, *centre, size, distance, fork());
            }
        }
    }

    /// Like goods on shelves or cars in a car park: touching, and all facing one way.
    void paintRows(const std::vector<Species>& species, int count, float size) {
        const Vec2 along = direction(traits_.within(0.5F)) * (size * traits_.between(0.7F, 1.15F));
        const Vec2 across = perpendicular(along) * traits_.between(0.9F, 1.5F);
        const int columns = std::min(count, static_cast<int>(side_ / length(along)) + 1);
        const int rows = count / columns;
        const Vec2 first =
            Vec2{side_ / 2, side_ / 2} - along * ((columns - 1) / 2.0F) - across * ((rows - 1) / 2.0F);
        for (int row = 0; row < rows; ++row) {
            Species one = species.at(random_.index(static_cast<int>(species.size())));
            const Random pose = fork();
            for (int column = 0; column < columns; ++column) {
                one.material = traits_.chance(0.3) ? random_.index(materialFamilyCount) : one.material;
                paintObject(
                    one, first + along * (column + traits_.within(0.08F)) + across * static_cast<float>(row),
                    size * traits_.between(0.9F, 1.1F), 0, pose);
            }
        }
    }

    /// A centre at which a square of this size shares at most `overlap` of itself or of any object's box.
    std::optional<Vec2> findRoom(float size, float overlap, bool flock) {
        const float margin = 0.25F * size;
        for (int attempt = 0; attempt < 8; ++attempt) {
            Vec2 centre{traits_.between(margin, side_ - margin), traits_.between(margin, side_ - margin)};
            if (flock && !instances_.empty() && attempt < 5) {
                const Box& other = instances_.at(random_.index(static_cast<int>(instances_.size()))).bounds;
                centre = Vec2{static_cast<float>(other.centreX()), static_cast<float>(other.centreY())} +
                         direction(traits_.angle()) * (0.8F * size);
            }
            const Box wanted = Box::fromCentre(centre.x, centre.y, 0.8 * size, 0.8 * size);
            if (std::ranges::none_of(instances_, [&](const Instance& other) {
                    return intersection(wanted, other.bounds).area() >
                           overlap * std::min(wanted.area(), other.bounds.area());
                })) {
                return centre;
            }
        }
        return std::nullopt;
    }

    /// `distance` runs from 0, in front, to 1.
    void paintObject(const Species& species, Vec2 centre, float size, float distance, Random poseRandom) {
        Traits formTraits(Random{1, static_cast<std::uint64_t>(species.form)}, fork(), 0.12F);
        const Form form = randomForm(species.form, formTraits);
        Traits poses(poseRandom);
        const Pose pose{poses.within(form.yaw), -form.pitch * poses.between(-0.4F, 1),
                        poses.within(form.roll)};
        const Projection projection = project(form, pose, centre, size);
        instances_.push_back({species.form, species.material, projection.bounds});

        const float radius = size / 2;
        const float blur = 1 + defocus_ * distance * std::min(1.0F, size / 30);
        const Vec2 axis =
            direction(pose.roll + traits_.within(0.25F)) * (radius * traits_.scale(0.85F, 1.2F));
        const bool rimmed = !form.stain && traits_.chance(0.3);
        const Surface skin{.fillet = 0.12F * radius,
                           .softness = blur + form.softness * radius,
                           .fraying = form.fraying * radius,
                           .frayFrequency = 1 / (1 + form.frayWavelength * radius),
                           .opacity = form.opacity,
                           .texture = frameOf(centre, axis, perpendicular(axis)),
                           .textureBlur = blur,
                           .roundness = form.roundness * traits_.between(0.6F, 1),
                           .brightness = traits_.scale(0.8F, 1.2F),
                           .rim = rimmed ? traits_.between(-0.4F, 0.6F) : 0,
                           .rimWidth = blur + 0.04F * radius,
                           .haze = fog_ * distance,
                           .instance = static_cast<InstanceId>(instances_.size())};
        if (shadow_ > 0 && !form.stain) {
            paintShadow(projection, radius, form.opacity);
        }
        paintFaces(projection, form.organic, skin, coatsOf(species.material, fork()));
    }

    void paintShadow(const Projection& projection, float radius, float opacity) {
        const Vec3 toLight = camera_.lighting.toLight;
        const Vec2 offset = Vec2{toLight.x, toLight.y} * (-radius * traits_.scale(0.06F, 0.4F));
        shapes_.clear();
        for (const Face& face : projection.faces) {
            if (PlacedShape shape = face.shape; !face.marking) {
                shape.shape.frame.origin = shape.shape.frame.origin + offset;
                shape.bounds = Box::fromCorner(shape.bounds.left + offset.x, shape.bounds.top + offset.y,
                                               shape.bounds.width(), shape.bounds.height());
                shapes_.push_back(shape);
            }
        }
        canvas_.paint({.softness = 1 + radius * traits_.scale(0.03F, 0.35F),
                       .opacity = shadow_ * opacity,
                       .material = plainMaterial({})},
                      shapes_);
    }

    void paintFaces(const Projection& projection, bool organic, Surface skin, const Coats& coats) {
        const auto merges = [&](const Face& face) {
            return organic && face.coat == Coat::Main && !face.marking;
        };
        shapes_.clear();
        for (const Face& face : projection.faces) {
            if (merges(face)) {
                shapes_.push_back(face.shape);
            }
        }
        for (const Face& face : projection.faces) {
            Surface surface = skin;
            surface.material = coats.at(static_cast<std::size_t>(face.coat));
            if (!merges(face)) {
                surface.fillet = 0.5F;
                surface.roundness *= !face.round ? 0 : face.marking ? 0.4F : 1;
                surface.brightness *=
                    diffuse(camera_.lighting, face.normal) / diffuse(camera_.lighting, {0, 0, 1});
                canvas_.paint(surface, face.shape);
            } else if (!shapes_.empty()) {
                // The whole skin lies at the depth of its farthest part, so that it hides no marking.
                canvas_.paint(surface, shapes_);
                shapes_.clear();
            }
        }
    }

    Canvas& canvas_;
    Random random_;
    Traits traits_;
    float side_;
    Camera camera_;
    float shadow_ = 0;
    float fog_ = 0;
    float defocus_ = 0;
    std::vector<Instance> instances_;
    std::vector<PlacedShape> shapes_;
};

} // namespace

std::vector<Instance> composeScene(Canvas& canvas, Random random) {
    return Composer(canvas, random).compose();
}

} // namespace boxwright::synthetic
