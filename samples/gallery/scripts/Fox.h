#pragma once
#include <tenon/Tenon.h>
using namespace tenon;

/// Circles the middle of the scene at a pace that rises and falls, or stands and does a trick. Space makes it slash.
class Fox : public MonoBehaviour
{
public:
    static void Reflect(TypeBuilder<Fox>& type)
    {
        type.Require<Animator>();
        type.Field("slowest", &Fox::_slowest).Tooltip("Metres a second");
        type.Field("fastest", &Fox::_fastest);
        type.Field("trick", &Fox::_trick).Tooltip("A trigger, set every few seconds");
        type.Field("sparks", &Fox::_sparks);
        type.Method("Strike", &Fox::Strike);
    }

    void Start() override { StartCoroutine(DoTricks()); }
    void OnReload() override { StartCoroutine(DoTricks()); }

    void Update() override
    {
        Animator* animator = GetGameObject()->GetAnimator();
        if (Input::GetKeyDown(KeyCode::Space))
            animator->SetTrigger("slash");

        const float swell = 0.5f + std::cos(static_cast<float>(Time::ElapsedTime()) * 0.5f);
        const bool isFree = animator->GetCurrentState() == "Move";
        animator->SetFloat("pace", isFree ? Mathf::Lerp(_slowest, _fastest, swell) : 0, 0.15f);
        if (_fastest > 0)
            Circle(animator->GetFloat("pace") * Time::DeltaTime());
    }

    /// The Slash state's event.
    void Strike() { _sparks->Emit(40); }

private:
    Coroutine DoTricks()
    {
        while (!_trick.empty())
        {
            GetGameObject()->GetAnimator()->SetTrigger(_trick);
            co_await WaitForSeconds(2.6);
        }
    }

    void Circle(float metres)
    {
        Transform* self = GetTransform();
        const Vec3 out = self->GetPosition();
        self->SetPosition(Quat::Euler(0, metres / out.Length() * Mathf::Rad2Deg, 0) * out);
        self->SetRotation(Quat::LookRotation(Vec3::Cross(Vec3::Up, out)));
    }

    float _slowest = 0;
    float _fastest = 0;
    std::string _trick;
    Ref<ParticleSystem> _sparks;
};

REGISTER_SCRIPT(Fox, "Fox");
