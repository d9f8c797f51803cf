#include "NearVector.h"

#include <random>

namespace tenon::test
{

TEST(Rotation, Rule31_EulerAnglesTurnAboutZThenXThenY)
{
    EXPECT_THAT(Quat::Euler(90, 90, 0) * Vec3::Forward, IsNear({0, -1, 0}));
    EXPECT_THAT(Quat::Euler(22, 0, 0) * Vec3::Forward, IsNear({0, -0.374607f, 0.927184f}));
    EXPECT_THAT(Quat::Euler(0, 90, 0) * Vec3::Forward, IsNear(Vec3::Right));
    EXPECT_THAT(Quat::Euler(90, 0, 90) * Vec3::Right, IsNear(Vec3::Forward));
}

TEST(Rotation, EulerAnglesComeBackEvenBesideThePoles)
{
    EXPECT_THAT(Quat::Euler(22, -130, 75).ToEuler(), IsNear({22, -130, 75}, 1e-4f));
    EXPECT_THAT(Quat::Euler(90, 40, 0).ToEuler(), IsNear({90, 40, 0}, 1e-4f));
    EXPECT_EQ(Quat::Identity.ToEuler(), Vec3::Zero);

    std::mt19937 random(1);
    std::uniform_real_distribution<float> angle(-360, 360);
    for (int i = 0; i < 3000; ++i)
    {
        const float nearPole = (i % 2 == 0 ? 90.0f : -90.0f) + angle(random) / 1e4f;
        const Quat turn = Quat::Euler(i % 3 == 0 ? angle(random) : nearPole, angle(random), angle(random));
        ASSERT_LT(Quat::Angle(turn, Quat::Euler(turn.ToEuler())), 1e-3f) << ToString(turn);
    }
}

TEST(Rotation, LookRotationFacesItsTargetEvenStraightUp)
{
    for (const Vec3& way : {Vec3{1, 2, -3}, Vec3::Up, Vec3::Down, Vec3::Back})
        EXPECT_THAT(Quat::LookRotation(way) * Vec3::Forward, IsNear(way.Normalized()));
    EXPECT_EQ(Quat::LookRotation(Vec3::Zero), Quat::Identity);
}

TEST(Rotation, SlerpTakesTheShorterWay)
{
    const Quat half = Quat::Slerp(Quat::Euler(0, 170, 0), Quat::Euler(0, -170, 0), 0.5f);
    EXPECT_THAT(half * Vec3::Forward, IsNear(Vec3::Back));
}

TEST(Matrix, InverseAndDecomposeUndoCompose)
{
    const Matrix3x4 matrix = Matrix3x4::Compose({1, 2, 3}, Quat::Euler(10, 20, 30), {2, -3, 0.5f});
    EXPECT_THAT(matrix * matrix.Inverse(), IsNear(Matrix3x4{}));

    Vec3 position;
    Quat rotation;
    Vec3 scale;
    matrix.Decompose(position, rotation, scale);
    EXPECT_THAT(scale, IsNear({2, -3, 0.5f}));
    EXPECT_THAT(Matrix3x4::Compose(position, rotation, scale), IsNear(matrix));
}

TEST(Matrix, AFlatMatrixGivesNoNaN)
{
    const Matrix3x4 flat = Matrix3x4::Compose({1, 2, 3}, Quat::Euler(0, 40, 0), {1, 1, 0});
    EXPECT_THAT(flat.Inverse().TransformPoint(flat.TransformPoint({4, 5, 6})), IsNear({4, 5, 0}));

    Vec3 position;
    Quat rotation;
    Vec3 scale;
    flat.Decompose(position, rotation, scale);
    EXPECT_THAT(Matrix3x4::Compose(position, rotation, scale), IsNear(flat));
}

TEST(Matrix, ProjectionsPutNearAtOneAndFarAtZero)
{
    for (const Matrix4x4& lens : {Matrix4x4::Perspective(90, 2, 1, 100), Matrix4x4::Orthographic(1, 2, 1, 100)})
    {
        const Vec4 corner = lens * Vec4{2, 1, 1, 1};
        EXPECT_THAT(corner.Xyz() / corner.w, IsNear({1, 1, 1}));
        EXPECT_NEAR((lens * Vec4{0, 0, 100, 1}).z, 0, 1e-6);
    }
}

TEST(Vector, StepsAndAnglesStopWhereTheyShould)
{
    EXPECT_EQ(Vec3::Zero.Normalized(), Vec3::Zero);
    EXPECT_EQ(Vec3::MoveTowards({0, 0, 0}, {0, 3, 4}, 10), Vec3(0, 3, 4));
    EXPECT_THAT(Vec3::MoveTowards({0, 0, 0}, {0, 3, 4}, 1), IsNear({0, 0.6f, 0.8f}));
    EXPECT_FLOAT_EQ(Mathf::DeltaAngle(350, 10), 20);
    EXPECT_FLOAT_EQ(Mathf::Repeat(-1, 3), 2);
}

} // namespace tenon::test
