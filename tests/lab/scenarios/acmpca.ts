import { declare } from "../../support/program";
import type { Scenario } from "../scenario";
import { policyTwice } from "./_service-shapes";

const authority = declare("acmpca.CertificateAuthority", {
  type: "ROOT",
  certificateAuthorityConfiguration: {
    keyAlgorithm: "RSA_2048",
    signingAlgorithm: "SHA256WITHRSA",
    subject: { commonName: "example.test" },
  },
});

// An authority takes a policy only once its certificate is installed.
const certificate = declare("acmpca.Certificate", {
  certificateAuthorityArn: "${authority.arn}",
  certificateSigningRequest: "${authority.certificateSigningRequest}",
  signingAlgorithm: "SHA256WITHRSA",
  templateArn: "arn:aws:acm-pca:::template/RootCACertificate/V1",
  validity: { type: "YEARS", value: "1" },
});
const installed = declare("acmpca.CertificateAuthorityCertificate", {
  certificateAuthorityArn: "${authority.arn}",
  certificate: "${certificate.certificate}",
});

export const scenarios: Scenario[] = [
  policyTwice(
    "acmpca-policy-twice",
    (policy) => declare("acmpca.Policy", { resourceArn: "${authority.arn}", policy }),
    ["acm-pca:GetCertificate", "acm-pca:IssueCertificate"],
    { authority, certificate, installed },
  ),
];
