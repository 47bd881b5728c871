#include "core/synthetic/scene/projection.h"

namespace boxwright::synthetic {
namespace {

Vec2 flat(Vec3 point) {
    return {point.x, point.y};
}

/// The outline of an ellipsoid is an ellipse. Its axes are the Cholesky factor of the axes' covariance,
/// taken along the first axis so that bumps in the outline turn with the part.
PlacedShape silhouetteOf(const Part& part) {
    const Vec2 along = normalized(flat(part.axes[0]) + Vec2{1e-4F, 0});
    const Vec2 across = perpendicular(along);
    const auto shares = [&](Vec2 way) {
        return Vec3{dot(flat(part.axes[0]), way), dot(flat(part.axes[1]), way), dot(flat(part.axes[2]), way)};
    };
    const float shear = dot(normalized(shares(along)), shares(across));
    const float width = std::sqrt(std::max(0.0F, dot(shares(across), shares(across)) - shear * shear));
    return blob(flat(part.centre), along * length(shares(along)) + across * shear, across * width,
                part.outline);
}

void addFaces(const Part& part, float depth, std::vector<Face>& faces) {
    const auto& [x, y, z] = part.axes;
    const Vec2 centre = flat(part.centre);
    const auto towardsCamera = [](Vec3 axis) { return axis.z < 0 ? axis * -1 : axis; };
    const auto addRound = [&](const PlacedShape& shape) {
        faces.push_back({.shape = shape, .coat = part.coat, .depth = depth, .marking = part.host >= 0});
    };
    const auto addFlat = [&](const PlacedShape& shape, Vec3 normal) {
        faces.push_back({shape, part.coat, depth, false, normalized(normal), part.host >= 0});
    };
    switch (part.kind) {
    case PartKind::Limb:
        addRound(capsule(centre - flat(x), centre + flat(x), y.x, y.y));
        break;
    case PartKind::Ellipsoid:
        addRound(silhouetteOf(part));
        break;
    case PartKind::Cuboid:
        for (int axis = 0; axis < 3; ++axis) {
            const Vec3 normal = towardsCamera(part.axes.at(axis));
            addFlat(rectangle(centre + flat(normal), flat(part.axes.at((axis + 1) % 3)),
                              flat(part.axes.at((axis + 2) % 3))),
                    normal);
        }
        break;
    case PartKind::Cylinder: {
        const Vec3 axis = towardsCamera(x);
        addFlat(blob(centre - flat(axis), flat(y), flat(z)), {0, 0, 1});
        addRound(rectangle(centre, flat(axis), perpendicular(normalized(flat(axis))) * length(y)));
        addFlat(blob(centre + flat(axis), flat(y), flat(z)), axis);
        break;
    }
    case PartKind::Plate:
        addRound(blob(centre, flat(x), flat(y), part.outline));
        break;
    case PartKind::Panel:
        addFlat(rectangle(centre, flat(x), flat(y)), towardsCamera(z));
        break;
    }
}

Projection projectAt(const Form& form, const Pose& pose, Vec2 origin, float scale) {
    const auto turned = [yaw = direction(pose.yaw), pitch = direction(pose.pitch),
                         roll = direction(pose.roll), scale](Vec3 point) {
        const Vec2 xz = rotated({point.x, point.z}, yaw);
        const Vec2 yz = rotated({point.y, xz.y}, pitch);
        const Vec2 xy = rotated({xz.x, yz.x}, roll);
        return Vec3{xy.x, xy.y, yz.y} * scale;
    };
    Projection projection;
    projection.faces.reserve(3 * form.parts.size());
    for (Part part : form.parts) {
        const float depth = turned(part.host < 0 ? part.centre : form.parts.at(part.host).centre).z;
        part.centre = turned(part.centre) + Vec3{origin.x, origin.y, 0};
        const Vec3 radii = part.axes[1] * scale;
        std::ranges::transform(part.axes, part.axes.begin(), turned);
        if (part.kind == PartKind::Limb) {
            part.axes[1] = radii;
        }
        if (part.host < 0 || part.axes[2].z > 0) {
            addFaces(part, depth, projection.faces);
        }
    }
    // Stable, so that a marking stays over its host.
    std::ranges::stable_sort(projection.faces, {}, &Face::depth);
    projection.bounds = projection.faces.front().shape.bounds;
    for (const Face& face : projection.faces) {
        projection.bounds = hull(projection.bounds, face.shape.bounds);
    }
    return projection;
}

} // namespace

Projection project(const Form& form, const Pose& pose, Vec2 centre, float size) {
    constexpr float trialScale = 100;
    const Box trial = projectAt(form, pose, {}, trialScale).bounds;
    const float shrink = size / static_cast<float>(std::max(trial.width(), trial.height()));
    const Vec2 middle{static_cast<float>(trial.centreX()), static_cast<float>(trial.centreY())};
    return projectAt(form, pose, centre - middle * shrink, trialScale * shrink);
}

} // namespace boxwright::synthetic
